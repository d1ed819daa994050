// Where the players choose the start level: who picks for a match's next game, and what that game starts on.
import type { RoomEvent } from '../model/event';
import { isFriendly, type Match } from '../model/match';
import type { LevelRange } from '../model/options';
import { otherSeat, type Pair } from '../model/seat';
import { higherSeed } from './fixture';
import { scheduleOf } from './formats';
import { isSeeded } from './window';

export interface LevelPick {
  picker: number;
  range: LevelRange;
  /** For both players. Until the picker has chosen, it is the room's own level or the nearest in the range. */
  level: number;
}

/**
 * The higher seed picks for the first game, and the loser of each game for the next. A draw changes nothing. `null` if
 * the match is played on the room's level.
 */
export function levelPickOf(event: RoomEvent, match: Match, roomLevel: number): LevelPick | null {
  const { format, levels: range } = event.plan;
  if (!range || !isSeeded(format) || match.race || isFriendly(match.key)) return null;
  const players = match.players as Pair<number>;
  const lastWinner = match.games.findLast(({ winner }) => winner !== null)?.winner ?? null;
  const picker = lastWinner === null ? higherSeed(scheduleOf(event).seeds, players) : players[otherSeat(lastWinner)];
  const wanted = match.picked?.by === picker ? match.picked.level : roomLevel;
  return { picker, range, level: Math.min(range.max, Math.max(range.min, wanted)) };
}
