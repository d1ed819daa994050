import { listOf } from '@longbar/match';
import { z } from 'zod';
import type { FileFormat } from './stored-file';

/** An older one is simply worked out again. */
const REVIEWS_KEPT = 50;

const keptSchema = z.object({
  /** Names the games, and the coach that judged them. */
  key: z.string(),
  /** As JSON in one line, since thousands of indented numbers would make the file five times the size. */
  judgements: z.string(),
});
export interface Reviews {
  reviews: z.infer<typeof keptSchema>[];
}

/** The latest first. */
export const REVIEWS_FORMAT: FileFormat<Reviews> = {
  name: 'reviews.json',
  version: 1,
  schema: z.object({ reviews: listOf(keptSchema, 10 * REVIEWS_KEPT) }),
  defaults: { reviews: [] },
};

export function withReview({ reviews }: Reviews, review: Reviews['reviews'][number]): Reviews {
  return { reviews: [review, ...reviews.filter(({ key }) => key !== review.key)].slice(0, REVIEWS_KEPT) };
}
