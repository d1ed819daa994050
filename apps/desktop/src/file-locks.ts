import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';

/** A holder renews its lock every second. A lock not renewed for this many milliseconds may be taken over. */
const STALE_AFTER = 4000;
/** Windows refuses to make a folder with EPERM while one of that name is being removed. */
const HELD = process.platform === 'win32' ? ['ELOCKED', 'EPERM'] : ['ELOCKED'];

/** The locks that this process holds against other copies of the app. Each is a folder `PATH.lock`. */
export class FileLocks {
  private readonly releases = new Map<string, () => Promise<void>>();

  /** `onLost` is called if another copy took over a lock while this process was suspended. */
  constructor(private readonly onLost: (error: Error) => void) {}

  /** `false` if the path is locked already, here or elsewhere. */
  async tryLock(path: string): Promise<boolean> {
    if (this.releases.has(path)) return false;
    // Loaded on first use, which keeps it out of the launch.
    const { default: lockfile } = await import('proper-lockfile');
    await mkdir(dirname(path), { recursive: true });
    const options = { realpath: false, stale: STALE_AFTER, update: 1000, onCompromised: this.onLost };
    try {
      this.releases.set(path, await lockfile.lock(path, options));
      return true;
    } catch (error) {
      if (HELD.includes((error as NodeJS.ErrnoException).code ?? '')) return false;
      throw error;
    }
  }

  async unlock(path: string): Promise<void> {
    const release = this.releases.get(path);
    this.releases.delete(path);
    await release?.();
  }

  async unlockAll(): Promise<void> {
    await Promise.all([...this.releases.keys()].map((path) => this.unlock(path)));
  }
}
