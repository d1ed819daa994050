import type { Replay } from '@longbar/match';
import type { PersonStores } from '../storage/person-stores';
import { entryOf } from '../storage/replay-index';

export type OwnRecords = Pick<PersonStores, 'replayIndex' | 'history' | 'progress' | 'scores'>;

/** Which of a replay's players is the person whose records these are, or -1. A name says nothing about that. */
export function ownPlayerIn(replay: Replay, { replayIndex, history, progress, scores }: OwnRecords): number {
  const { date, kind, players } = replay;
  const entry = entryOf(replayIndex.value.replays, replay);
  if (players.length === 1 && entry?.own) return 0;
  if (kind === 'race') return entry?.own ? 0 : -1;
  // 1.1.0 marked no replay as the player's own, but it marked every imported one to keep.
  if (kind === 'practice') return entry && !entry.kept ? 0 : -1;
  if (kind === 'solo') {
    const hasRow = progress.value.games.some((row) => row.startsWith(`${Date.parse(date)} `));
    return hasRow || scores.value.scores.some((score) => score.date === date) ? 0 : -1;
  }
  const withScore = (score: number): number => players.findIndex(({ result }) => result.score === score);
  const game = history.value.games.find(
    (each) => each.id === entry?.id || (each.date === date && withScore(each.scores[0]) >= 0),
  );
  if (!game) return -1;
  // A game's id ends in the player's seat, except in 1.0.0.
  const seat = /-([01])$/.exec(game.id)?.[1];
  return seat && players.length === 2 ? Number(seat) : withScore(game.scores[0]);
}
