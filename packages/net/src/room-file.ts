import { readFile, rm } from 'node:fs/promises';
import { parseRoom, type SavedRoom, type SavedRoomFault } from '@longbar/match';
import { decodeText } from '@longbar/platform';
import { writeFile } from 'atomically';
import PQueue from 'p-queue';

/** A room's saved state. By default only the file's owner may read it, as it holds the PIN and the tokens. */
export class RoomFile {
  private readonly changes = new PQueue({ concurrency: 1 });

  /** `onError` hears of a failed write. The room goes on, and its next change writes the whole file again. */
  constructor(
    readonly path: string,
    private readonly onError: (error: Error) => void,
    private readonly mode = 0o600,
  ) {}

  /** `null` if there is no such file, or it is blank. */
  async read(): Promise<{ saved: SavedRoom } | SavedRoomFault | null> {
    try {
      const text = decodeText(await readFile(this.path));
      return text.trim() ? parseRoom(text) : null;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  /** Writes atomically. This text replaces any that is still waiting to be written. */
  readonly write = (text: string): void =>
    this.change(() => writeFile(this.path, text, { mode: this.mode, timeout: 1000 }));

  remove(): void {
    this.change(() => rm(this.path, { force: true }));
  }

  /** Settles when every write and removal that was asked for so far is done. */
  flush(): Promise<void> {
    return this.changes.onIdle();
  }

  private change(job: () => Promise<void>): void {
    this.changes.clear();
    this.changes.add(job).catch(this.onError);
  }
}
