import { readFile, rm } from 'node:fs/promises';
import { parseRoom, type SavedRoom, type SavedRoomFault } from '@longbar/match';
import { decodeText } from '@longbar/platform';
import { writeFile } from 'atomically';
import PQueue from 'p-queue';

/** Where a room's state is kept from one run to the next. By default only its user may read it, as it holds the PIN and the tokens. */
export class RoomFile {
  private readonly changes = new PQueue({ concurrency: 1 });

  /** The room goes on after a write that failed, and the next change writes all of it again. */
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

  /** All or nothing. A text that is still waiting gives way to this one. */
  readonly write = (text: string): void =>
    this.change(() => writeFile(this.path, text, { mode: this.mode, timeout: 1000 }));

  remove(): void {
    this.change(() => rm(this.path, { force: true }));
  }

  /** Settles when all that was asked for so far is done. */
  flush(): Promise<void> {
    return this.changes.onIdle();
  }

  private change(job: () => Promise<void>): void {
    this.changes.clear();
    this.changes.add(job).catch(this.onError);
  }
}
