import type { Replay } from '@longbar/match';
import type { IndexEntry } from '../storage/replay-index';

export const FILTERS = ['all', 'solo', 'match', 'practice', 'kept'] as const;
export const ORDERS = ['newest', 'oldest', 'score', 'level'] as const;

/** How the list is arranged, and the replay that was picked last. */
export interface ListPlace {
  filter: (typeof FILTERS)[number];
  order: (typeof ORDERS)[number];
  id?: string;
}

export const FIRST_PLACE: ListPlace = { filter: 'all', order: 'newest' };

/** An entry written by 1.0.0 has no `kind` until `completeIndex` has read its file. */
export function kindOf({ kind, players }: IndexEntry): Replay['kind'] {
  return kind ?? (players.length > 1 ? 'match' : 'solo');
}

/** The sort key of each order. The largest comes first. */
const MEASURES: Record<ListPlace['order'], (entry: IndexEntry) => number> = {
  newest: ({ date }) => Date.parse(date),
  oldest: ({ date }) => -Date.parse(date),
  score: ({ players }) => Math.max(0, ...players.map(({ score }) => score)),
  level: ({ setup }) => setup.level,
};

export function arranged(replays: readonly IndexEntry[], { filter, order }: ListPlace): IndexEntry[] {
  return replays
    .filter((entry) => filter === 'all' || (filter === 'kept' ? entry.kept : kindOf(entry) === filter))
    .sort((a, b) => MEASURES[order](b) - MEASURES[order](a) || MEASURES.newest(b) - MEASURES.newest(a));
}
