export interface Pad {
  /** The same whenever, and in whichever slot, this model is plugged in. */
  readonly id: string;
  /** Tells pads of one model apart, from 0. A pad that is plugged in again gets its number back. */
  readonly copy: number;
  readonly slot: number;
  readonly standard: boolean;
}

/** Names one pad for as long as the app runs, whatever its slot. */
export function padKey({ id, copy }: Pad): string {
  return copy ? `${id} #${copy + 1}` : id;
}

/** A key or a pad's control going down or up. The system's key repeat is none. */
export interface Stroke {
  /** `null` is the keyboard. */
  readonly pad: Pad | null;
  readonly control: string;
  readonly down: boolean;
}
