import { PRESETS, type Setup } from '@longbar/engine';
import { z } from 'zod';
import { heightSchema, levelSchema, seedSchema, setupSchema } from './game-schemas';
import { LIMITS } from './limits';
import { titleSchema } from './names';
import { pairOf, type Seat } from './seat';
import { DEFAULT_WINDOW, windowPlanSchema } from './window';

export const MOST_WINS = 5;

export const FORMATS = ['winner-stays', 'race', 'knockout', 'double-elimination', 'round-robin', 'qualifier'] as const;
export type Format = (typeof FORMATS)[number];

export function hasBracket(format: Format): boolean {
  return format === 'knockout' || format === 'double-elimination';
}

export const SEEDINGS = ['window', 'qualifier', 'random', 'hand'] as const;

export const pinSchema = z.string().min(1).max(LIMITS.pinLength);
export const winsSchema = z.int().min(1).max(MOST_WINS);

/** How the room makes its matches. Each format reads only its own fields. */
export const planSchema = z.object({
  format: z.enum(FORMATS),
  title: titleSchema,
  /** Winner stays: how many pairs of seats there are. */
  pairs: z
    .int()
    .min(1)
    .max(LIMITS.entrants / 2),
  /** Race: how many make the cup. */
  races: z.int().min(1).max(LIMITS.races),
  /** The formats with matches of two. `qualifier` is one race, and `hand` is the order of the queue. */
  seeding: z.enum(SEEDINGS),
  /** The format `qualifier`, and the seeding `window`. */
  window: windowPlanSchema.default(DEFAULT_WINDOW),
  /** Brackets: the `firstTo` of the two matches that lead to the final, and of the final, if more than before them. */
  semiFirstTo: winsSchema.default(1),
  finalFirstTo: winsSchema,
  /** Knockout: the losers of the semi-finals play each other. */
  thirdPlace: z.boolean().default(false),
});
export type EventPlan = z.infer<typeof planSchema>;

export const DEFAULT_PLAN: EventPlan = {
  format: 'winner-stays',
  title: '',
  pairs: 1,
  races: 1,
  seeding: 'random',
  window: DEFAULT_WINDOW,
  semiFirstTo: 1,
  finalFirstTo: 1,
  thirdPlace: false,
};

/** One member's own speed and aids, in whichever seat. A handicap changes nobody's points. */
export const handicapSchema = z.object({ speed: levelSchema.nullable(), ghost: z.boolean(), hold: z.boolean() });
export type Handicap = z.infer<typeof handicapSchema>;
export const NO_HANDICAP: Handicap = { speed: null, ghost: false, hold: false };

/** What the host chooses. */
export const optionsSchema = setupSchema.omit({ speed: true, start: true }).extend({
  /** The first game's seed, or `null` for a random one in each game. */
  seed: seedSchema.nullable(),
  firstTo: winsSchema,
  attacks: z.boolean(),
  pausing: z.boolean(),
  /** A start for each seat, in place of `level` and `height`. A race has no seats, and ignores it. */
  handicap: pairOf(z.object({ level: levelSchema, height: heightSchema })).nullable(),
  // Settings that 1.0.0 stored lack the next two.
  plan: planSchema.default(DEFAULT_PLAN),
  /** Each action answers to one control only, since two keys on Left would double the tap rate. */
  oneControl: z.boolean().default(false),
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
  plan: DEFAULT_PLAN,
  oneControl: false,
};

/** Both must have been through `optionsSchema`, which fixes the order of the keys. */
export function sameOptions(a: Options, b: Options): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A series cannot be shortened to a length that someone has reached, since that would wipe its score. */
export function keepingSeries(options: Options, wins: readonly number[]): Options {
  return { ...options, firstTo: Math.max(options.firstTo, ...wins.map((count) => count + 1)) };
}

/** `seat` is `null` in a race. */
export function setupFor(options: Options, seat: Seat | null, seed: string, own: Handicap = NO_HANDICAP): Setup {
  const { region, mode, limit } = options;
  const { level, height } = (seat !== null && options.handicap?.[seat]) || options;
  const rules = { ...options.rules, ghost: options.rules.ghost || own.ghost, hold: options.rules.hold || own.hold };
  return {
    ...{ rules, region, mode, level, height: mode === 'B' ? height : 0, seed },
    ...(own.speed !== null && own.speed !== level && { speed: own.speed }),
    ...(limit && { limit }),
  };
}
