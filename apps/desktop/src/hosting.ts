import { join } from 'node:path';
import { optionsSchema, type RoomTerms, type SavedRoom } from '@longbar/match';
import type { OpenRoom, RoomFiles } from '@longbar/net';
import type { Hosting } from '@longbar/platform';
import PQueue from 'p-queue';
import type { Emit } from './ipc';
import type { Log } from './log';
import { GAME_FOLDER } from './page';

export type Net = typeof import('@longbar/net');

const FAULTS: Readonly<Record<string, 'port-in-use' | 'port-forbidden'>> = {
  EADDRINUSE: 'port-in-use',
  ELOCKED: 'port-in-use',
  EACCES: 'port-forbidden',
};

/** The room that this app hosts. The room survives a reload of the page, and is saved for a restart of the app. */
export class HostedRoom {
  // One at a time, so that a room has freed its port before the next one opens.
  private readonly changes = new PQueue({ concurrency: 1 });
  private open: { room: OpenRoom; files: RoomFiles; key: string } | undefined;
  private addressesWanted = false;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly net: Net,
    private readonly dataFolder: string,
    private readonly emit: Emit,
    private readonly log: Log,
  ) {}

  host(port: number, sent: unknown): Promise<Hosting> {
    const options = optionsSchema.parse(sent);
    const key = crypto.randomUUID();
    return this.changes.add(() => this.start(port, key, { options, key, pin: null }));
  }

  /** Returns the room that is open on the port, or else reopens the room saved for that port. */
  resume(port: number): Promise<Hosting> {
    return this.changes.add(async (): Promise<Hosting> => {
      if (this.open?.room.port === port) return this.describe(port, this.open.key);
      const found = await this.filesFor(port).readRoom().catch(String);
      if (typeof found === 'object' && found && 'saved' in found && found.saved.key)
        return this.start(port, found.saved.key, found);
      this.log.write(`Could not read the room of port ${port}: ${JSON.stringify(found)}`);
      return { ok: false, fault: 'not-saved' };
    });
  }

  stop(mayReopen: boolean): Promise<void> {
    return this.changes.add(() => this.close(mayReopen));
  }

  async flush(): Promise<void> {
    await this.changes.add(async () => this.open?.files.flush());
  }

  watchAddresses(wanted: boolean): void {
    this.addressesWanted = wanted;
    this.stopWatching?.();
    this.stopWatching = wanted ? this.open?.room.watchAddresses((list) => this.emit('addresses', list)) : undefined;
  }

  /** The name has the port in it, because two copies of the app may share a data folder but never a port. */
  private filesFor(port: number): RoomFiles {
    const paths = { state: join(this.dataFolder, `room-${port}.json`), replays: join(this.dataFolder, 'replays') };
    return new this.net.RoomFiles(paths, {
      failed: (kind, error) => this.log.write(`Could not save the room's ${kind}: ${error}`),
    });
  }

  private async start(port: number, key: string, terms: RoomTerms | { saved: SavedRoom }): Promise<Hosting> {
    const files = this.filesFor(port);
    try {
      await this.close(false);
      // A folder that cannot be written keeps nobody from playing.
      await files.lock('state').catch((error) => error.code === 'ELOCKED' && Promise.reject(error));
      const room = await this.net.openRoom({ ...terms, port, files, gameFolder: GAME_FOLDER });
      this.open = { room, files, key };
      this.watchAddresses(this.addressesWanted);
      return this.describe(room.port, key);
    } catch (error) {
      await files.close();
      this.log.write(`Could not host on port ${port}: ${error}`);
      return { ok: false, fault: FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'other' };
    }
  }

  private describe(port: number, key: string): Hosting {
    const addresses = this.net.lanAddresses().map((host) => this.net.formatAddress({ host, port }));
    return { ok: true, port, addresses, key };
  }

  private async close(mayReopen: boolean): Promise<void> {
    this.stopWatching?.();
    const closing = this.open?.room.close(mayReopen);
    this.open = undefined;
    await closing;
  }
}
