import type { Buttons } from '@longbar/engine';
import type { Pad, Stroke } from './stroke';

/** In milliseconds: long enough that changing devices gains nothing, and short enough to replace a dead pad in a game. */
const DEVICE_REST = 1000;

/**
 * One control for each action, for one round. On each device it is the first that the player uses, since a pad's first
 * binding may be an axis that the pad does not have.
 */
export class ControlLimit {
  /** The control in use, keyed by device and button. */
  private readonly chosen = new Map<string, string>();
  /** The device that moved a piece last, as a pad or `null` for the keys, and when. */
  private inUse: { pad: Pad | null; at: number } | null = null;

  constructor(readonly round: number) {}

  /** A second device is ignored until the first has been idle, so that two cannot take turns at tapping. */
  allows({ pad, control }: Stroke, button: Buttons, now: number): boolean {
    const { inUse, chosen } = this;
    if (inUse && inUse.pad !== pad && now - inUse.at < DEVICE_REST) return false;
    this.inUse = { pad, at: now };
    const key = `${pad?.slot}:${button}`;
    if (!chosen.has(key)) chosen.set(key, control);
    return chosen.get(key) === control;
  }
}
