export interface Pad {
  /** The pad's model. The same each time that the pad is plugged in, in any slot. */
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

/** A key or a pad's control going down or up. The system's key repeat makes no stroke. */
export interface Stroke {
  /** `null` is the keyboard. */
  readonly pad: Pad | null;
  readonly control: string;
  readonly down: boolean;
}
