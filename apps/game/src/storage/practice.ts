import { REGIONS } from '@longbar/engine';
import { dateSchema, listOf } from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './file/stored-file';
import { mistakeSchema } from './mistakes';

/** The lowest first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];
type Better = 'higher' | 'lower';

/** What each drill's figure counts, and which way is better. */
export const DRILL_FIGURES = {
  transition: { unit: 'points', better: 'higher' },
  dig: { unit: 'pieces', better: 'lower' },
  drought: { unit: 'points', better: 'higher' },
  reach: { unit: 'frames', better: 'higher' },
  tapTest: { unit: 'rate', better: 'higher' },
  tucks: { unit: 'streak', better: 'higher' },
  position: { unit: 'points', better: 'higher' },
  mistakes: { unit: 'streak', better: 'higher' },
} as const satisfies Record<string, { unit: string; better: Better }>;

const bestSchema = z.object({ key: z.string(), figure: z.number(), date: dateSchema });
export type DrillBest = z.infer<typeof bestSchema>;

const practiceSchema = z.object({
  bests: listOf(bestSchema, MOST_ENTRIES),
  medals: listOf(z.object({ lesson: z.string(), medal: z.enum(MEDALS) }), MOST_ENTRIES),
  /** The options last chosen for each drill. */
  options: z.record(z.string(), z.record(z.string(), z.union([z.string(), z.number()]))),
  terms: z.object({ region: z.enum(REGIONS), dasOnly: z.boolean() }),
  /** The player's own position, as an `LB1` line. */
  position: z.string(),
  mistakes: listOf(mistakeSchema, MOST_ENTRIES),
});
export type Practice = z.infer<typeof practiceSchema>;

export const PRACTICE_FORMAT: FileFormat<Practice> = {
  name: 'practice.json',
  version: 1,
  schema: practiceSchema,
  defaults: {
    bests: [],
    medals: [],
    options: {},
    terms: { region: 'ntsc', dasOnly: false },
    position: '',
    mistakes: [],
  },
};

export function bestOf({ bests }: Practice, key: string): DrillBest | null {
  return bests.find((best) => best.key === key) ?? null;
}

export function isBetter(figure: number, best: number | null, better: Better): boolean {
  return best === null || (better === 'higher' ? figure > best : figure < best);
}

/** Returns `practice` unchanged unless the attempt beats the best. */
export function withBest(practice: Practice, attempt: DrillBest): Practice {
  // A key starts with its drill's name.
  const better =
    Object.entries(DRILL_FIGURES).find(([drill]) => drill === attempt.key.split(' ')[0])?.[1].better ?? 'higher';
  if (!isBetter(attempt.figure, bestOf(practice, attempt.key)?.figure ?? null, better)) return practice;
  return { ...practice, bests: [...practice.bests.filter(({ key }) => key !== attempt.key), attempt] };
}

export function medalOf({ medals }: Practice, lesson: string): Medal | null {
  return medals.find((entry) => entry.lesson === lesson)?.medal ?? null;
}

/** Returns `practice` unchanged unless the medal is higher than the one held. */
export function withMedal(practice: Practice, lesson: string, medal: Medal): Practice {
  const held = medalOf(practice, lesson);
  if (held && MEDALS.indexOf(held) >= MEDALS.indexOf(medal)) return practice;
  return { ...practice, medals: [...practice.medals.filter((entry) => entry.lesson !== lesson), { lesson, medal }] };
}
