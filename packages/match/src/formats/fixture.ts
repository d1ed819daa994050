import type { Duel, Entrant, Race, RoomEvent } from '../model/event';
import { otherSeat, type Pair, SEATS } from '../model/seat';
import { duelEntries, inForce, raceEntries, walkover } from './result-log';

/** A match that a format calls for, whether or not it has been played. */
export type Fixture = DuelFixture | RaceFixture;

export interface DuelFixture {
  kind: 'duel';
  key: string;
  /** Counted from 1, in each bracket of a double elimination apart. */
  stage: number;
  /** `null` for a player who is not yet known, a free seat, or the empty side of a bye. */
  players: Pair<number | null>;
  bye: boolean;
  firstTo: number;
  result: Duel | null;
  bracket?: BracketPosition;
}

/** A knockout has `main` and `third-place`. A double elimination has `upper`, `lower` and one or two matches of `final`. */
export type BracketName = 'main' | 'third-place' | 'upper' | 'lower' | 'final';

/** The earlier fixture whose winner or loser takes a seat. */
export interface Source {
  key: string;
  takes: 'winner' | 'loser';
}

export interface BracketPosition {
  name: BracketName;
  /** How many stages of this bracket follow. */
  toGo: number;
  /** `null` for a seat that a seed takes. */
  from: Pair<Source | null>;
}

export interface RaceFixture {
  kind: 'race';
  key: string;
  /** 0 for a qualifier. */
  stage: number;
  players: number[];
  result: Race | null;
}

export interface Standing extends Entrant {
  /** Several may share a place. */
  place: number;
  /** Matches won and lost. */
  wins: number;
  losses: number;
  gamesWon: number;
  gamesLost: number;
  /** In a cup. */
  points: number;
}

type Tally = Omit<Standing, 'place'>;

/** The figure that parts an entrant from another who has as many wins, or in a cup as many points. */
export type Tiebreak =
  | { by: 'among-tied' | 'game-difference' | 'games-won' | 'qualifier'; figure: number }
  | { by: 'race'; race: number; figure: number };

/** What a format makes of an event. */
export interface Draw {
  /** In the order in which they should be played. */
  fixtures: Fixture[];
  /** The fixtures that can be played now, as far as their players are free. */
  due: Fixture[];
  /** The best first. */
  standings: Standing[];
  /** Who has won if the event ends now. Several may share the win, and with no result nobody has it. */
  winners: Standing[];
  /** By entrant. */
  tiebreaks?: Map<number, Tiebreak>;
}

/** `seeds` has every entrant, the best first, or is empty until a qualifier has been run. */
export type FormatRules = (event: RoomEvent, seeds: readonly number[]) => Draw;

export function isPending(fixture: Fixture): boolean {
  return !fixture.result && !(fixture.kind === 'duel' && fixture.bye);
}

export function dueAmong(fixtures: readonly Fixture[]): Fixture[] {
  return fixtures.filter((fixture) => isPending(fixture) && fixture.players.every((id) => id !== null));
}

export function activeEntrants({ entrants, withdrawn }: RoomEvent): number[] {
  return entrants.map(({ id }) => id).filter((id) => !withdrawn.includes(id));
}

/** `null` if the race has not been run, and too few are left to run it. */
export function raceFixture(event: RoomEvent, key: string, stage: number): RaceFixture | null {
  const result = inForce(raceEntries(event, key));
  const players = result?.finishers.map(({ id }) => id) ?? activeEntrants(event);
  return result || players.length >= 2 ? { kind: 'race', key, stage, players, result } : null;
}

/** The result that was recorded for these two, or else a walkover if one has withdrawn. If both have, both lose. */
export function resultFor(event: RoomEvent, key: string, players: Pair<number>, firstTo: number): Duel | null {
  const recorded = inForce(duelEntries(event, { key, players }));
  // 1.1.0 stored a walkover with the games that had been won before it.
  if (recorded) return recorded.ruling === 'walkover' ? walkover(recorded, recorded.winner, firstTo) : recorded;
  const remaining = players.filter((id) => !event.withdrawn.includes(id));
  return remaining.length === 2
    ? null
    : walkover({ key, players, rounds: [], games: [] }, remaining[0] ?? null, firstTo);
}

export function higherSeed(seeds: readonly number[], [first, second]: Pair<number>): number {
  return seeds.indexOf(first) < seeds.indexOf(second) ? first : second;
}

/** A row for each entrant, in the order of `seeds`. */
export function tally({ entrants }: RoomEvent, seeds: readonly number[], fixtures: readonly DuelFixture[]): Tally[] {
  const empty = { wins: 0, losses: 0, gamesWon: 0, gamesLost: 0, points: 0 };
  const seeded = sortBy(entrants, ({ id }) => [-seeds.indexOf(id)]);
  const rows = new Map(seeded.map(({ id, name }) => [id, { id, name, ...empty }]));
  for (const { players: ids, wins, winner } of fixtures.flatMap(({ result }) => result ?? [])) {
    for (const seat of SEATS) {
      const row = rows.get(ids[seat]);
      if (!row) continue;
      row[ids[seat] === winner ? 'wins' : 'losses'] += 1;
      row.gamesWon += wins[seat];
      row.gamesLost += wins[otherSeat(seat)];
    }
  }
  return [...rows.values()];
}

/** Sorts by the first figure in which two rows differ, the highest first. Rows that differ in none keep their order. */
function sortBy<Row>(rows: readonly Row[], figures: (row: Row) => number[]): Row[] {
  const keyed = rows.map((row) => ({ row, key: figures(row) }));
  keyed.sort((a, b) => b.key.map((figure, index) => figure - (a.key[index] ?? 0)).find(Boolean) ?? 0);
  return keyed.map(({ row }) => row);
}

/** Sorts as `sortBy` does, and gives places. Rows that differ in no figure share a place. */
export function rankBy<Row>(rows: readonly Row[], figures: (row: Row) => number[]): (Row & { place: number })[] {
  const sorted = sortBy(rows, figures);
  const keys = sorted.map((row) => figures(row).join());
  return sorted.map((row, index) => ({ ...row, place: keys.indexOf(keys[index] ?? '') + 1 }));
}

/**
 * For each of the ranked rows that is tied on the first figure and parted by a later one: `describe` of that figure. Of
 * two figures that part a row from those above and below it, the later is taken.
 */
export function tiebreaksIn<Row extends Entrant>(
  ranked: readonly Row[],
  figures: (row: Row) => number[],
  describe: (index: number, figure: number) => Tiebreak,
): Map<number, Tiebreak> {
  const all = ranked.map(figures);
  return new Map(
    ranked.flatMap(({ id }, at) => {
      const own = all[at] ?? [];
      const index = Math.max(...all.map((other) => own.findIndex((figure, each) => figure !== other[each])));
      return index > 0 ? [[id, describe(index, own[index] ?? 0)] as const] : [];
    }),
  );
}

/** Those in the first place, unless they have earned nothing. */
export function firstBy(standings: readonly Standing[], figure: 'wins' | 'points'): Standing[] {
  return standings.filter((row) => row.place === 1 && row[figure] > 0);
}
