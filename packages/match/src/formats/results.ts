import type { Mode } from '@longbar/engine';
import { entrantName, type RoomEvent } from '../model/event';
import type { Match } from '../model/match';
import type { Format } from '../model/options';
import type { Fixture, Standing } from './fixture';
import { scheduleOf } from './formats';

interface ExportedMatch {
  stage: number;
  /** In a race, the best first. */
  players: string[];
  winner: string;
  ruling?: string;
  /** The games that each of two players won. */
  wins?: number[];
  /** A race's places, in the order of `players`. The figures are `null` for a game with no checked recording. */
  places?: { place: number; score: number | null; lines: number | null; frames: number | null }[];
}

/** An event for other programs to read, with names in place of ids. */
export interface EventResults {
  format: 'longbar-results';
  version: 1;
  title: string;
  event: Format;
  mode: Mode;
  finished: boolean;
  standings: Omit<Standing, 'id'>[];
  qualifier: ExportedMatch | null;
  /** The matches that have a winner. A bye is not a match. */
  matches: ExportedMatch[];
  /** Matches that have begun and have no winner yet. */
  unfinished: { players: string[]; wins: number[] }[];
}

function exported(event: RoomEvent, { stage, result }: Fixture): ExportedMatch[] {
  const nameOf = (id: number): string => entrantName(event, id);
  if (!result) return [];
  const ruling = result.ruling && { ruling: result.ruling };
  if ('winner' in result)
    return [
      { stage, players: result.players.map(nameOf), winner: nameOf(result.winner), wins: result.wins, ...ruling },
    ];
  const players = result.finishers.map(({ id }) => nameOf(id));
  const places = result.finishers.map(({ place, result: game }) => ({
    place,
    score: game?.score ?? null,
    lines: game?.lines ?? null,
    frames: game?.frame ?? null,
  }));
  return [{ stage, players, winner: players[0] ?? '', places, ...ruling }];
}

/** `open` are the room's matches. */
export function resultsOf(event: RoomEvent, open: readonly Match[] = []): EventResults {
  const { fixtures, standings, finished } = scheduleOf(event);
  const exportOf = (isQualifier: boolean): ExportedMatch[] =>
    fixtures.filter(({ stage }) => (stage === 0) === isQualifier).flatMap((fixture) => exported(event, fixture));
  return {
    format: 'longbar-results',
    version: 1,
    title: event.plan.title,
    event: event.plan.format,
    mode: event.mode,
    finished,
    standings: standings.map(({ id: _, place, ...row }) => ({ place, ...row })),
    qualifier: exportOf(true)[0] ?? null,
    matches: exportOf(false),
    unfinished: open
      .filter(({ wins }) => wins.some(Boolean))
      .map(({ players, wins }) => ({ players: players.map((id) => entrantName(event, id)), wins })),
  };
}

export function formatResults(results: EventResults): string {
  return `${JSON.stringify(results, null, 2)}\n`;
}
