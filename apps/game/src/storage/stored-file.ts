import type { Storage, Stored } from '@longbar/platform';
import { atom, type WritableAtom } from 'nanostores';
import type { z } from 'zod';
import type { Notices } from '../text/notices';
import { salvage } from './salvage';

export interface FileFormat<Value> {
  name: string;
  version: number;
  schema: z.ZodType<Value>;
  defaults: Value;
}

/** Tells the player if the storage refused. Play goes on either way. */
export function succeeded<Value>(outcome: Stored<Value>, notices: Notices): outcome is { ok: true; value: Value } {
  if (!outcome.ok) notices.post('storage', (t) => t(`notices.storage.${outcome.fault}`));
  return outcome.ok;
}

/** A value that is kept in a versioned JSON file. It changes at once, and is saved in the background. */
export class StoredFile<Value extends object> {
  readonly store: WritableAtom<Value>;
  /** Settles when all that was asked for so far is done. */
  settled: Promise<void> = Promise.resolve();
  private text: string | null = null;
  private unsaved: ((value: Value) => Value)[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly notices: Notices,
    private readonly format: FileFormat<Value>,
  ) {
    this.store = atom(format.defaults);
  }

  get value(): Value {
    return this.store.get();
  }

  load(): Promise<void> {
    this.settled = this.settled.then(() => this.synchronise());
    return this.settled;
  }

  /** `change` may be applied again, to what another copy of the app has saved in the meantime. */
  update(change: (value: Value) => Value): void {
    this.unsaved.push(change);
    this.store.set(change(this.value));
    void this.load();
  }

  private async synchronise(): Promise<void> {
    const { name, version, schema, defaults } = this.format;
    const found = await this.storage.read(name);
    if (!succeeded(found, this.notices)) return;
    let mended = false;
    if (found.value !== null && found.value !== this.text) {
      const { value, condition, place } = salvage(found.value, version, schema, defaults);
      this.store.set(this.unsaved.reduce((changed, change) => change(changed), value));
      if (condition !== 'whole') {
        // Nothing is written over such a file until there is a copy of it.
        const copy = await this.storage.copyAside(name);
        if (!succeeded(copy, this.notices)) return;
        const cause = condition === 'damaged' && place ? 'badValue' : condition;
        this.notices.post(name, (t) => t(`notices.${cause}`, { name, place, copy: copy.value }));
        mended = true;
      }
      this.text = found.value;
    }
    if (mended || this.unsaved.length > 0) await this.save();
  }

  private async save(): Promise<void> {
    const text = `${JSON.stringify({ version: this.format.version, ...this.value }, null, 2)}\n`;
    const changes = this.unsaved.length;
    if (!succeeded(await this.storage.write(this.format.name, text), this.notices)) return;
    this.text = text;
    this.unsaved = this.unsaved.slice(changes);
  }
}
