import type { Storage, Stored } from '@longbar/platform';
import { atom, type WritableAtom } from 'nanostores';
import type { z } from 'zod';
import type { Notices } from '../../text/notices';
import { RetriedJob } from './retry';
import { type Salvage, salvage } from './salvage';

/**
 * The limit for lists that only grow, such as the history. No release can have written a longer list, because the text
 * would exceed the longest JavaScript string.
 */
export const MOST_ENTRIES = 1_000_000;

export type OtherFiles = <Value>(format: FileFormat<Value>) => Value;

export interface FileFormat<Value> {
  name: string;
  version: number;
  schema: z.ZodType<Value>;
  defaults: Value;
  /** Gives a file of an earlier version the shape that `schema` reads. It must take any values. */
  reshape?(stored: Record<string, unknown>): Record<string, unknown>;
  /** Brings what was read from a file of an earlier version up to date. `other` gives the value of another file. */
  migrate?(value: Value, written: number, other: OtherFiles): Value;
  /** The launch skips the file, and the code that uses it calls `load` first. */
  lazy?: true;
}

/** A value kept in a versioned JSON file. Updates show at once, and are saved in the background. */
export class StoredFile<Value extends object> {
  readonly store: WritableAtom<Value>;
  private readonly synchronising: RetriedJob;
  /** The file's text as last read or written. */
  private text: string | null = null;
  /** What is wrong with `text`. Cleared once the file has been copied aside. */
  private flaw: Omit<Salvage<Value>, 'value'> | null = null;
  private unsaved: ((value: Value) => Value)[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly notices: Notices,
    private readonly format: FileFormat<Value>,
    private readonly other: OtherFiles = ({ defaults }) => defaults,
  ) {
    this.store = atom(format.defaults);
    this.synchronising = new RetriedJob(() => this.synchronise(), notices);
  }

  get value(): Value {
    return this.store.get();
  }

  /** Resolves when every load and save requested so far has been tried. */
  get settled(): Promise<void> {
    return this.synchronising.settled;
  }

  load(): Promise<void> {
    return this.synchronising.run();
  }

  /** `change` may be applied again, to what another copy of the app has saved in the meantime. */
  update(change: (value: Value) => Value): void {
    this.unsaved.push(change);
    this.store.set(change(this.value));
    void this.load();
  }

  /** Tries once more to write what is unsaved. */
  flush(): Promise<void> {
    return this.unsaved.length > 0 ? this.load() : this.settled;
  }

  /** The value, with the changes of other copies of the app. Skips the queue, so a write can await it without deadlock. */
  async peek(): Promise<Value> {
    const found = await this.storage.read(this.format.name);
    return found.ok && found.value !== null && found.value !== this.text ? this.merge(found.value).value : this.value;
  }

  /** Reads without the lock. To write, takes the lock and reads again, since another copy may have written meanwhile. */
  private async synchronise(): Promise<Stored<unknown>> {
    const { name } = this.format;
    const read = await this.read();
    if (!read.ok || !(this.flaw || this.unsaved.length > 0)) return read;
    const locked = await this.storage.lock(name);
    if (!locked.ok) return locked;
    try {
      const again = await this.read();
      return again.ok ? await this.save() : again;
    } finally {
      await this.storage.unlock(name);
    }
  }

  private merge(text: string): Salvage<Value> {
    const { version, schema, defaults, reshape, migrate } = this.format;
    const { value: read, ...flaw } = salvage(text, version, schema, defaults, reshape);
    const { written = version } = flaw;
    const value = migrate && written < version ? migrate(read, written, this.other) : read;
    return { ...flaw, value: this.unsaved.reduce((changed, change) => change(changed), value) };
  }

  private async read(): Promise<Stored<unknown>> {
    const found = await this.storage.read(this.format.name);
    if (found.ok && found.value !== null && found.value !== this.text) {
      const { value, ...flaw } = this.merge(found.value);
      this.text = found.value;
      this.flaw = flaw.condition === 'whole' ? null : flaw;
      this.store.set(value);
    }
    if (found.ok && found.value === null) this.flaw = null;
    return found;
  }

  private async save(): Promise<Stored<unknown>> {
    const { name, version } = this.format;
    if (this.flaw) {
      // A damaged or newer file is never overwritten before it has been copied.
      const copy = await this.storage.copyAside(name);
      if (!copy.ok) return copy;
      const { condition, place } = this.flaw;
      const cause = condition === 'newer' ? condition : place ? 'badValue' : 'damaged';
      this.notices.post(name, (t) => t(`notices.${cause}`, { name, place, copy: copy.value }));
      this.flaw = null;
    }
    const text = `${JSON.stringify({ version, ...this.value }, null, 2)}\n`;
    const changes = this.unsaved.length;
    const written = await this.storage.write(name, text);
    if (written.ok) {
      this.text = text;
      this.unsaved = this.unsaved.slice(changes);
    }
    return written;
  }
}
