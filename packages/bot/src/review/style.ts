import type { Style } from '../moves/style';
import type { Landing } from './landings';

/** In frames. Anyone can tap five times a second, and whoever waits longer than this is thinking. */
const SLOWEST = { tapGap: 12, reaction: 20 };
/** A player's speed is taken from their quickest quarter of presses. */
const QUICK_SHARE = 0.25;
/** A player counts as using auto-shift if it moved this share of the pieces. */
const AUTO_SHIFTED_SHARE = 0.1;

function quickEnd(values: number[], slowest: number): number {
  return Math.min(slowest, values.sort((a, b) => a - b)[Math.floor(values.length * QUICK_SHARE)] ?? slowest);
}

export function styleOf(landings: readonly Landing[]): Style {
  const pieces = landings.map(({ presses }) => presses ?? []);
  const gaps = pieces.flatMap((presses) =>
    presses.flatMap(({ buttons, after }, index) => {
      const earlier = presses.slice(Math.max(0, index - 3), index).findLast((press) => press.buttons & buttons);
      return earlier ? after - earlier.after : [];
    }),
  );
  const reactions = pieces.flatMap((presses) => presses[0]?.after ?? []);
  const held = landings.filter(({ autoShifts }) => autoShifts > 0);
  return {
    tapGap: quickEnd(gaps, SLOWEST.tapGap),
    reaction: quickEnd(reactions, SLOWEST.reaction),
    autoShift: held.length > AUTO_SHIFTED_SHARE * landings.length,
  };
}
