import type { Replay } from '@longbar/match';
import type { PastGame } from '../storage/history';
import type { IndexEntry } from '../storage/replay-index';

export const FILTERS = ['all', 'solo', 'match', 'race', 'practice', 'imported', 'kept'] as const;
export const ORDERS = ['newest', 'oldest', 'score', 'level'] as const;

/** How the list is arranged, and the replay that was picked last. */
export interface ListPlace {
  filter: (typeof FILTERS)[number];
  order: (typeof ORDERS)[number];
  id?: string;
}

export const FIRST_PLACE: ListPlace = { filter: 'all', order: 'newest' };

export interface ListedGame extends IndexEntry {
  /** For a match that the person played. */
  match?: PastGame;
  hasReplay: boolean;
}

/** A match stays in the list after its replay has gone. `name` is that of the person whose games these are. */
export function listedGames(replays: readonly IndexEntry[], matches: readonly PastGame[], name: string): ListedGame[] {
  const byId = new Map(matches.map((match) => [match.id, match]));
  const ids = new Set(replays.map(({ id }) => id));
  const playersOf = ({ opponent, scores }: PastGame, own = name): IndexEntry['players'] => [
    { name: own, score: scores[0] },
    { name: opponent, score: scores[1] },
  ];
  const withReplay = replays.map((entry): ListedGame => {
    const match = byId.get(entry.id);
    // A replay lacks the opponent whose recording never arrived.
    return {
      ...entry,
      players: match && entry.players.length < 2 ? playersOf(match, entry.players[0]?.name) : entry.players,
      match,
      hasReplay: true,
    };
  });
  const withoutReplay = matches.flatMap((match): ListedGame[] => {
    const { id, date, setup } = match;
    return ids.has(id)
      ? []
      : [{ id, date, setup, players: playersOf(match), kept: false, kind: 'match', match, hasReplay: false }];
  });
  return [...withReplay, ...withoutReplay];
}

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

export function arranged<Entry extends IndexEntry>(replays: readonly Entry[], { filter, order }: ListPlace): Entry[] {
  return replays
    .filter((entry) => filter === 'all' || (filter === 'kept' ? entry.kept : kindOf(entry) === filter))
    .sort((a, b) => MEASURES[order](b) - MEASURES[order](a) || MEASURES.newest(b) - MEASURES.newest(a));
}
