import { PRESETS, type Setup } from '@longbar/engine';
import { z } from 'zod';
import { heightSchema, levelSchema, seedSchema, setupSchema } from './game-schemas';
import { pairOf, type Seat } from './seat';

export const MOST_WINS = 5;

/** What the host chooses. */
export const optionsSchema = setupSchema.extend({
  /** The first game's seed, or `null` for a random one in each game. */
  seed: seedSchema.nullable(),
  firstTo: z.int().min(1).max(MOST_WINS),
  attacks: z.boolean(),
  pausing: z.boolean(),
  /** A start for each seat, in place of `level` and `height`. */
  handicap: pairOf(z.object({ level: levelSchema, height: heightSchema })).nullable(),
});
export type Options = z.infer<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Options = {
  rules: PRESETS.nes,
  region: 'ntsc',
  mode: 'A',
  level: 0,
  height: 0,
  seed: null,
  firstTo: 1,
  attacks: false,
  pausing: false,
  handicap: null,
};

/** For options that have been through their schema, which fixes the order of the keys. */
export function sameOptions(a: Options, b: Options): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A series cannot be shortened to a length that someone has reached, since that would wipe its score. */
export function keepingSeries(options: Options, wins: readonly number[]): Options {
  return { ...options, firstTo: Math.max(options.firstTo, ...wins.map((count) => count + 1)) };
}

export function setupFor(options: Options, seat: Seat, seed: string): Setup {
  const { rules, region, mode } = options;
  const { level, height } = options.handicap?.[seat] ?? options;
  return { rules, region, mode, level, height: mode === 'B' ? height : 0, seed };
}
