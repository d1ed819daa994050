import {
  CELLS,
  MODES,
  RANGES,
  REGIONS,
  type Recording,
  RULE_CHOICES,
  type Rules,
  type Setup,
  SHAPES,
  type Snapshot,
  seedFault,
} from '@longbar/engine';
import { z } from 'zod';

function within({ min, max }: { min: number; max: number }): z.ZodInt {
  return z.int().min(min).max(max);
}

export const countSchema = z.int().min(0);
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
});

export const setupSchema = z.object({
  rules: rulesSchema,
  region: z.enum(REGIONS),
  mode: z.enum(MODES),
  level: levelSchema,
  height: heightSchema,
  seed: seedSchema,
}) satisfies z.ZodType<Setup>;

export const recordingSchema = z.object({
  setup: setupSchema,
  inputs: z.string(),
  attacks: z.array(z.object({ frame: countSchema, rows: z.int().min(1) })).readonly(),
}) satisfies z.ZodType<Recording>;

export const resultSchema = z.object({
  frame: countSchema,
  score: countSchema,
  lines: countSchema,
  level: countSchema,
  ending: z.enum(['topout', 'cleared']).nullable(),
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
