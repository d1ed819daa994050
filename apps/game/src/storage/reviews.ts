import { listOf } from '@longbar/match';
import { z } from 'zod';
import type { FileFormat } from './file/stored-file';

/** A review that has been dropped is worked out again when needed. */
const REVIEWS_KEPT = 50;

const keptSchema = z.object({
  /** Identifies the replay's games and the version of the coach. */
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
  lazy: true,
};

export function withReview({ reviews }: Reviews, review: Reviews['reviews'][number]): Reviews {
  return { reviews: [review, ...reviews.filter(({ key }) => key !== review.key)].slice(0, REVIEWS_KEPT) };
}
