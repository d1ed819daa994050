import {
  CAP_EFFECTS,
  CELLS,
  type Correction,
  MODES,
  RANGES,
  REGIONS,
  type Recording,
  RULE_CHOICES,
  type Rules,
  type Setup,
  SHAPES,
  type Snapshot,
  type Start,
  seedFault,
} from '@longbar/engine';
import { z } from 'zod';
import { LIMITS } from './limits';

function within({ min, max }: { min: number; max: number }): z.ZodInt {
  return z.int().min(min).max(max);
}

/** Tests a list's length before its items, and stops at the first bad item, so that a long list of rubbish costs little. */
export function listOf<Item>(itemSchema: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  return z
    .custom<unknown[]>((list) => Array.isArray(list) && list.length <= most, `not a list of at most ${most}`)
    .transform((list, context) => {
      const items: Item[] = [];
      for (const [index, value] of list.entries()) {
        const parsed = itemSchema.safeParse(value);
        if (!parsed.success) {
          const [{ message = '', path = [] } = {}] = parsed.error.issues;
          context.addIssue({ code: 'custom', message, path: [index, ...path] });
          return z.NEVER;
        }
        items.push(parsed.data);
      }
      return items;
    });
}

export const dateSchema = z.iso.datetime({ offset: true });
export const countSchema = z.int().min(0);
/** A member, a round or an event. A room never uses an id twice. */
export const idSchema = z.int().min(1);
export const levelSchema = within(RANGES.startLevel);
export const heightSchema = within(RANGES.startHeight);
export const seedSchema = z.string().refine((seed) => !seedFault(seed), 'not a usable seed');

export const rulesSchema: z.ZodType<Rules> = z.object({
  width: within(RANGES.width),
  height: within(RANGES.height),
  goal: within(RANGES.goal),
  levelUp: z.enum(RULE_CHOICES.levelUp),
  topSpeedLevel: within(RANGES.topSpeedLevel),
  rotation: z.enum(RULE_CHOICES.rotation),
  topOut: z.enum(RULE_CHOICES.topOut),
  ghost: z.boolean(),
  hold: z.boolean(),
  hardDrop: z.boolean(),
  linePoints: z.enum(RULE_CHOICES.linePoints),
  colours: z.enum(RULE_CHOICES.colours),
  cap: z.object({ level: within(RANGES.capLevel), effect: z.enum(CAP_EFFECTS) }).optional(),
  dasOnly: z.boolean().optional(),
});

const rowSchema = z
  .string()
  .max(RANGES.width.max)
  .regex(new RegExp(`^[${CELLS}]+$`));

const startSchema: z.ZodType<Start> = z.object({
  field: listOf(rowSchema, RANGES.height.max).optional(),
  pieces: z
    .string()
    .max(LIMITS.listedPieces)
    .regex(new RegExp(`^[${SHAPES.join('')}]*$`))
    .optional(),
  lines: within(RANGES.startLines).optional(),
  score: within(RANGES.startScore).optional(),
  keepEveryI: within(RANGES.keepEveryI).optional(),
  charged: z.enum(['left', 'right']).optional(),
});

export const setupSchema = z.object({
  rules: rulesSchema,
  region: z.enum(REGIONS),
  mode: z.enum(MODES),
  level: levelSchema,
  height: heightSchema,
  seed: seedSchema,
  speed: levelSchema.optional(),
  limit: z.int().min(1).max(LIMITS.timeLimit).optional(),
  party: z.object({ factor: z.number().min(RANGES.partyFactor.min).max(RANGES.partyFactor.max) }).optional(),
  start: startSchema.optional(),
}) satisfies z.ZodType<Setup>;

/** A training cartridge can start above level 29, and so can its imported game and whatever is played from that. */
export const recordedSetupSchema = setupSchema.extend({ level: z.int().min(0).max(RANGES.capLevel.max) });

export function fieldFits(rules: Rules, rows: readonly string[] = []): boolean {
  return rows.length <= rules.height && rows.every((row) => row.length === rules.width);
}

/** As a room takes it. Any corrections are dropped, so a result that needs them fails the room's check. */
export const recordingSchema = z.object({
  setup: recordedSetupSchema.refine(({ rules, start }) => fieldFits(rules, start?.field), {
    path: ['start', 'field'],
    message: 'not the size of the field',
  }),
  inputs: z.string(),
  attacks: listOf(z.object({ frame: countSchema, rows: z.int().min(1) }), LIMITS.attacks).readonly(),
}) satisfies z.ZodType<Recording>;

export const correctionSchema = z.object({
  frame: countSchema,
  score: countSchema,
  lines: countSchema.optional(),
  field: listOf(rowSchema, RANGES.height.max).readonly().optional(),
  skip: countSchema.optional(),
}) satisfies z.ZodType<Correction>;

export const resultSchema = z.object({
  frame: countSchema,
  score: countSchema,
  lines: countSchema,
  level: countSchema,
  ending: z.enum(['topout', 'cleared', 'time', 'halted']).nullable(),
});

const shapeSchema = z.enum(SHAPES);
const coordinateSchema = within({ min: -4, max: RANGES.height.max });

export const snapshotSchema = resultSchema.extend({
  field: z
    .string()
    .max(RANGES.width.max * RANGES.height.max)
    .regex(new RegExp(`^[${CELLS}]+$`)),
  piece: z
    .object({ shape: shapeSchema, turn: within({ min: 0, max: 3 }), x: coordinateSchema, y: coordinateSchema })
    .nullable(),
  next: shapeSchema,
  hold: shapeSchema.nullable(),
  step: countSchema,
  sent: countSchema,
  pending: countSchema,
  fourLines: countSchema,
  drought: countSchema,
}) satisfies z.ZodType<Snapshot>;
