// The handicap of a party game. Each player has a par: the points a minute that their clears usually pay at level 0.
import { RANGES, type Result, type Setup, TIMINGS } from '@longbar/engine';
import { z } from 'zod';

export const PARTY_DEFAULTS = { rounds: 5, seconds: 90 };

/** One line a minute, and more than anyone can play. */
const PARS = { min: 40, max: 30_000 };
export const parSchema = z.int().min(PARS.min).max(PARS.max);
/** Taken for someone who has played no round. */
const FIRST_PAR = 400;

/** The par that plays at level 0, the levels that are added each time it doubles, and the fastest level. */
const SPEED = { par: 200, levelsPerDoubling: 4, top: 18 };
/** A par moves by this root of how far a round was from it, so that one lucky or idle round changes little. */
const SMOOTHING = 3;
/** Luck alone would leave the steadiest player the fewest wins. Raising the winner's par passes the wins round. */
const WINNER_RISE = 1.15;

export interface PartyHandicap {
  level: number;
  factor: number;
}

function within({ min, max }: { min: number; max: number }, value: number): number {
  return Math.min(max, Math.max(min, value));
}

/** A better player gets a faster level. Everyone's points are multiplied up to the best par in the `company`. */
export function partyHandicap(own: number | null, company: readonly (number | null)[]): PartyHandicap {
  const par = own ?? FIRST_PAR;
  const best = Math.max(par, ...company.map((each) => each ?? FIRST_PAR));
  const level = within({ min: 0, max: SPEED.top }, Math.round(SPEED.levelsPerDoubling * Math.log2(par / SPEED.par)));
  const factor = within(RANGES.partyFactor, best / par);
  return { level, factor: factor < 10 ? Math.round(10 * factor) / 10 : Math.round(factor) };
}

/** The first round sets a par. A round that was given up in its first half says nothing about the player. */
export function parAfter(par: number | null, setup: Setup, { score, frame }: Result, won: boolean): number | null {
  if (!setup.party || 2 * frame < (setup.limit ?? 1)) return par;
  const minutes = frame / TIMINGS[setup.region].framesPerSecond / 60;
  const shown = within(PARS, score / setup.party.factor / minutes);
  if (par === null) return Math.round(shown);
  return Math.round(within(PARS, par * (shown / par) ** (1 / SMOOTHING) * (won ? WINNER_RISE : 1)));
}
