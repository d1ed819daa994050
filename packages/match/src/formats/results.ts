import type { Mode } from '@longbar/engine';
import { type Duel, entrantName, type Race, type RoomEvent } from '../model/event';
import type { Match } from '../model/match';
import type { Format } from '../model/options';
import { winnersOfRace } from './cup';
import { type BracketName, type Fixture, isPending, type Standing } from './fixture';
import { scheduleOf } from './formats';
import { isSameMatch } from './result-log';
import { hasWindow, type Qualifier, rankWindow } from './window';

interface ExportedMatch {
  stage: number;
  /** `null` in a format that has no bracket. */
  bracket: BracketName | null;
  /** In a race, the best first. */
  players: string[];
  /** All who share the win, and the first of them or `''`. */
  winners: string[];
  winner: string;
  ruling?: string;
  /** The games that each of two players won. */
  wins?: number[];
  /** Each game of two, with its figures in the order of `players`. A draw's `winner` is `''`. */
  games?: { scores: number[]; lines: number[]; winner: string }[];
  /** A race's places, in the order of `players`. The figures are `null` for a game with no checked recording. */
  places?: { place: number; score: number | null; lines: number | null; frames: number | null }[];
}

/** An event for other programs to read, with names in place of ids. */
export interface EventResults {
  format: 'longbar-results';
  version: 1;
  /** Differs from event to event. */
  id: string;
  title: string;
  event: Format;
  mode: Mode;
  finished: boolean;
  /** Who won the event. Several may share the win, and an event that was ended early may have none. */
  winners: string[];
  standings: Omit<Standing, 'id'>[];
  qualifier: ExportedMatch | null;
  /** Every entrant of a qualifying window, the best first. */
  window: Pick<Qualifier, 'place' | 'name' | 'scores'>[] | null;
  /** The matches that are decided. A bye is not a match. */
  matches: ExportedMatch[];
  /** Matches that have begun and have no winner yet. */
  unfinished: { players: string[]; wins: number[] }[];
}

export function winnersOf(result: Duel | Race): number[] {
  if ('finishers' in result) return winnersOfRace(result);
  return result.winner === null ? [] : [result.winner];
}

function exported(event: RoomEvent, fixture: Fixture): ExportedMatch[] {
  const { stage, result } = fixture;
  const nameOf = (id: number): string => entrantName(event, id);
  if (!result) return [];
  const winners = winnersOf(result).map(nameOf);
  const won = { winner: winners[0] ?? '', winners };
  const ruling = result.ruling && { ruling: result.ruling };
  const bracket = (fixture.kind === 'duel' && fixture.bracket?.name) || null;
  if ('winner' in result) {
    const players = result.players.map(nameOf);
    const games = result.games.map(({ scores, lines, winner }) => ({
      scores,
      lines,
      winner: winner === null ? '' : nameOf(result.players[winner]),
    }));
    return [{ stage, bracket, players, ...won, wins: result.wins, games, ...ruling }];
  }
  const players = result.finishers.map(({ id }) => nameOf(id));
  const places = result.finishers.map(({ place, result: game }) => ({
    place,
    score: game?.score ?? null,
    lines: game?.lines ?? null,
    frames: game?.frame ?? null,
  }));
  return [{ stage, bracket, players, ...won, places, ...ruling }];
}

/** `room` is the id of the event's room, and `open` are that room's matches. */
export function resultsOf(event: RoomEvent, room: string, open: readonly Match[] = []): EventResults {
  const { fixtures, standings, winners, finished } = scheduleOf(event);
  const stopped = event.suspended.filter(
    (match) =>
      !open.some((each) => isSameMatch(each, match)) &&
      (event.plan.format === 'winner-stays' || fixtures.some((each) => isPending(each) && isSameMatch(each, match))),
  );
  const exportOf = (isQualifier: boolean): ExportedMatch[] =>
    fixtures.filter(({ stage }) => (stage === 0) === isQualifier).flatMap((fixture) => exported(event, fixture));
  return {
    format: 'longbar-results',
    version: 1,
    id: `${room}-${event.id}`,
    title: event.plan.title,
    event: event.plan.format,
    mode: event.mode,
    finished,
    winners: winners.map(({ name }) => name),
    standings: standings.map(({ id: _, place, ...row }) => ({ place, ...row })),
    qualifier: exportOf(true)[0] ?? null,
    window: hasWindow(event.plan)
      ? rankWindow(event).map(({ place, name, scores }) => ({ place, name, scores }))
      : null,
    matches: exportOf(false),
    unfinished: [...open, ...stopped]
      .filter(({ wins }) => wins.some(Boolean))
      .map(({ players, wins }) => ({ players: players.map((id) => entrantName(event, id)), wins })),
  };
}

export function formatResults(results: EventResults): string {
  return `${JSON.stringify(results, null, 2)}\n`;
}
