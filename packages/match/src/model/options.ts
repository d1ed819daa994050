import { PRESETS, type Setup, TIMINGS } from '@longbar/engine';
import { z } from 'zod';
import { levelSchema, seedSchema, setupSchema } from './game-schemas';
import { type Handicap, NO_HANDICAP } from './handicap';
import { LIMITS } from './limits';
import { titleSchema } from './names';
import { PARTY_DEFAULTS, type PartyHandicap } from './party';
import { DEFAULT_WINDOW, windowPlanSchema } from './window';

export const MOST_WINS = 5;

export const FORMATS = [
  'winner-stays',
  'party',
  'race',
  'knockout',
  'double-elimination',
  'round-robin',
  'qualifier',
] as const;
export type Format = (typeof FORMATS)[number];

export function hasBracket(format: Format): boolean {
  return format === 'knockout' || format === 'double-elimination';
}

export const SEEDINGS = ['window', 'qualifier', 'random', 'hand'] as const;

/** A typed PIN, seed or port. A Japanese keyboard types full-width letters, and pasting may bring spaces. */
export function tidyCode(text: string): string {
  return text.normalize('NFKC').trim();
}

export const pinSchema = z.string().min(1).max(LIMITS.pinLength);
export const winsSchema = z.int().min(1).max(MOST_WINS);

export const levelRangeSchema = z.object({ min: levelSchema, max: levelSchema }).refine(({ min, max }) => min < max);
export type LevelRange = z.infer<typeof levelRangeSchema>;

/** How the room makes its matches. Each format reads only its own fields. */
export const planSchema = z.object({
  format: z.enum(FORMATS),
  title: titleSchema,
  /** Winner stays: how many pairs of seats there are. */
  pairs: z
    .int()
    .min(1)
    .max(LIMITS.entrants / 2),
  /** Race and party: how many make the cup. */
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
  /** Brackets and round robin: the start levels that the players choose from, or `null` for the room's level. */
  levels: levelRangeSchema.nullable().default(null),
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
  levels: null,
};

/** What the host chooses. */
export const optionsSchema = setupSchema.omit({ speed: true, party: true, start: true }).extend({
  /** The first game's seed, or `null` for a random one in each game. */
  seed: seedSchema.nullable(),
  firstTo: winsSchema,
  attacks: z.boolean(),
  pausing: z.boolean(),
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

/** Whether everyone plays at once, in races whose points add up. */
export function isCup({ format }: EventPlan): boolean {
  return format === 'race' || format === 'party';
}

/** The frames that each game may last, if it has a limit. A party's rounds always do. */
export function limitOf({ plan, limit, region }: Options): number | undefined {
  const ofParty = Math.round(PARTY_DEFAULTS.seconds * TIMINGS[region].framesPerSecond);
  return limit ?? (plan.format === 'party' ? ofParty : undefined);
}

/** One player's game. A level that the host has given someone holds in a party too. */
export function setupFor(options: Options, seed: string, own: Handicap = NO_HANDICAP, party?: PartyHandicap): Setup {
  const { region, mode } = options;
  const limit = limitOf(options);
  const level = own.level ?? party?.level ?? options.level;
  const rules = { ...options.rules, ghost: options.rules.ghost || own.ghost, hold: options.rules.hold || own.hold };
  return {
    ...{ rules, region, mode, level, height: mode === 'B' ? (own.height ?? options.height) : 0, seed },
    ...(own.speed !== null && own.speed !== level && { speed: own.speed }),
    ...(limit && { limit }),
    ...(party && { party: { factor: party.factor } }),
  };
}
