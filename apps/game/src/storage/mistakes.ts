import { handsSchema, recordedSetupSchema } from '@longbar/match';
import { z } from 'zod';

const MISTAKES_KEPT = 100;

const placeSchema = z.object({ turn: z.int().min(0).max(3), x: z.int(), y: z.int() });

/** A position in which a review found a poor placement. */
export const mistakeSchema = z.object({
  /** `setup.start` holds the field, the current piece and the next piece. */
  setup: recordedSetupSchema,
  /** The player's speed of input in that game. A retry is judged at the same speed. */
  style: handsSchema,
  made: placeSchema,
  /** How many retries have solved the position. */
  solved: z.int().min(0),
});
export type Mistake = z.infer<typeof mistakeSchema>;

/** The same for two mistakes in one position of one game. */
export function placeOf({ setup: { seed, start } }: Mistake): string {
  return [seed, start?.lines, start?.pieces, start?.field].join();
}

function isSame(a: Mistake, b: Mistake): boolean {
  return placeOf(a) === placeOf(b);
}

/** Puts the new mistakes first, and drops the oldest past the limit. */
export function withMistakes(known: readonly Mistake[], found: readonly Mistake[]): Mistake[] {
  return [...found.filter((mistake) => !known.some((each) => isSame(each, mistake))), ...known].slice(0, MISTAKES_KEPT);
}

export function withSolved(known: readonly Mistake[], solved: Mistake): Mistake[] {
  return known.map((each) => (isSame(each, solved) ? { ...each, solved: each.solved + 1 } : each));
}

/** Picks at random among the least solved mistakes, and avoids `last` if there is another. */
export function dealMistake(known: readonly Mistake[], random: number, last?: Mistake): Mistake | undefined {
  const others = known.filter((each) => !last || !isSame(each, last));
  const least = Math.min(...others.map(({ solved }) => solved));
  const due = others.filter(({ solved }) => solved === least);
  return due[Math.floor(random * due.length)] ?? known[0];
}
