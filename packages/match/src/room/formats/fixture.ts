import type { Duel, Race, RoomEvent } from '../../protocol/event';
import type { Player } from '../../protocol/room-view';
import type { Pair } from '../../protocol/seat';

/** A match that a format calls for, whether or not it has been played. */
export type Fixture = DuelFixture | RaceFixture;

export interface DuelFixture {
  kind: 'duel';
  key: string;
  /** Counted from 1. */
  stage: number;
  /** `null` for a player who is not yet known, or for the empty side of a bye. */
  players: Pair<number | null>;
  bye: boolean;
  firstTo: number;
  result: Duel | null;
}

export interface RaceFixture {
  kind: 'race';
  key: string;
  /** A qualifier's is 0. */
  stage: number;
  players: number[];
  result: Race | null;
}

export interface Standing extends Player {
  /** Several may share one. */
  place: number;
  /** Of matches. */
  wins: number;
  losses: number;
  gamesWon: number;
  gamesLost: number;
  /** In a cup. */
  points: number;
}

export type Tally = Omit<Standing, 'place'>;

export function activeEntrants({ entrants, withdrawn }: RoomEvent): number[] {
  return entrants.map(({ id }) => id).filter((id) => !withdrawn.includes(id));
}

/** `null` if it has not been run, and too few are left to run it. */
export function raceFixture(event: RoomEvent, key: string, stage: number): RaceFixture | null {
  const result = event.races.find((race) => race.key === key) ?? null;
  const players = result?.finishers.map(({ id }) => id) ?? activeEntrants(event);
  return result || players.length >= 2 ? { kind: 'race', key, stage, players, result } : null;
}

/** The result that was recorded for these two, or else the walkover if one has withdrawn. If both have, the higher seed goes on. */
export function resultFor(event: RoomEvent, seeds: readonly number[], key: string, players: Pair<number>): Duel | null {
  const played = event.duels.find((duel) => duel.key === key && players.every((id) => duel.players.includes(id)));
  const remaining = players.filter((id) => !event.withdrawn.includes(id));
  if (played || remaining.length === 2) return played ?? null;
  const winner = remaining[0] ?? higherSeed(seeds, players);
  return { key, players, wins: [0, 0], winner, rounds: [], ruling: 'walkover' };
}

export function higherSeed(seeds: readonly number[], [first, second]: Pair<number>): number {
  return seeds.indexOf(first) < seeds.indexOf(second) ? first : second;
}

/** A row for each of `players`, in their order. */
export function tally(players: readonly Player[], duels: readonly Duel[]): Tally[] {
  const empty = { wins: 0, losses: 0, gamesWon: 0, gamesLost: 0, points: 0 };
  const rows = new Map(players.map(({ id, name }) => [id, { id, name, ...empty }]));
  for (const { players: ids, wins, winner } of duels) {
    for (const [own, other] of [
      [0, 1],
      [1, 0],
    ] as const) {
      const row = rows.get(ids[own]);
      if (!row) continue;
      row[ids[own] === winner ? 'wins' : 'losses'] += 1;
      row.gamesWon += wins[own];
      row.gamesLost += wins[other];
    }
  }
  return [...rows.values()];
}

/** Sorts by the first figure in which two rows differ, the highest first. Rows that differ in none keep their order. */
export function sortBy<Row>(rows: readonly Row[], figures: (row: Row) => number[]): Row[] {
  const keyed = rows.map((row) => ({ row, key: figures(row) }));
  keyed.sort((a, b) => b.key.map((figure, index) => figure - (a.key[index] ?? 0)).find(Boolean) ?? 0);
  return keyed.map(({ row }) => row);
}

/** The same, with places. Rows that differ in no figure share one. */
export function rankBy<Row>(rows: readonly Row[], figures: (row: Row) => number[]): (Row & { place: number })[] {
  const sorted = sortBy(rows, figures);
  const keys = sorted.map((row) => figures(row).join());
  return sorted.map((row, index) => ({ ...row, place: keys.indexOf(keys[index] ?? '') + 1 }));
}

export function inOrder(rows: readonly Tally[]): Standing[] {
  return rows.map((row, index) => ({ ...row, place: index + 1 }));
}
