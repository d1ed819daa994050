import { type Game, legalTapGap, type Timing } from '@longbar/engine';
import { autoShifting, type Hands, type Rhythm, tapping } from './hands';
import type { Style } from './style';

/** A style, under the rules and timing of one game. */
export interface Player {
  /** The hands at a spawn. With auto-shift, `ways` are the directions that may be held from before it; by default any. */
  handsAt(game: Game, ways?: readonly number[]): Hands;
  /** Taps that come close to what the hands can do with a later piece, which has this charge; by default a full one. */
  rhythmAt(charge?: number): Rhythm;
}

/** In frames a row. At a slower speed, taps reach about as far as holding, which would take a whole frame to search. */
const SLOWEST_HELD = 8;

export function isWorthHolding({ gravity }: Game): boolean {
  return gravity <= SLOWEST_HELD;
}

function holder(tapGap: number, timing: Timing): Player {
  const { fullCharge, chargeAfterRepeat } = timing;
  const repeat = fullCharge - chargeAfterRepeat;
  const [holding, tapped] = [autoShifting(tapGap, timing), tapping(tapGap)];
  return {
    handsAt: (game, ways) => (isWorthHolding(game) ? holding(game.charge, ways) : tapped),
    rhythmAt(charge = fullCharge) {
      const reaction = Math.max(0, fullCharge - 1 - charge);
      // Whichever gets to the left wall first.
      return reaction + 4 * repeat < 4 * tapGap ? { reaction, tapGap: repeat } : { reaction: 0, tapGap };
    },
  };
}

export function playerOf(style: Style, { timing, setup }: Game): Player {
  const tapGap = setup.rules.dasOnly ? Math.max(style.tapGap, legalTapGap(timing)) : style.tapGap;
  if (style.autoShift) return holder(tapGap, timing);
  const hands = tapping(tapGap, style.reaction);
  return { handsAt: () => hands, rhythmAt: () => ({ reaction: style.reaction, tapGap }) };
}
