// What a knockout and a double elimination are built from: slots, the stages that they meet in, and places.
import type { Duel, RoomEvent } from '../model/event';
import { forSeats, type Pair } from '../model/seat';
import {
  type BracketPosition,
  type Draw,
  type DuelFixture,
  dueAmong,
  rankBy,
  resultFor,
  type Source,
  tally,
} from './fixture';
import { walkover } from './result-log';

/** One side of a match. */
export interface Slot {
  /** `null` while the player is not known, and `empty` if nobody will come. */
  player: number | null | 'empty';
  from: Source | null;
}

export interface Stage {
  fixtures: DuelFixture[];
  /** For each fixture, the slots that its players go on to. */
  winners: Slot[];
  losers: Slot[];
}

interface StageTerms extends Omit<BracketPosition, 'from'> {
  stage: number;
  /** The start of its fixtures' keys. It counts from the bracket's end, so that it stays when a latecomer adds a stage. */
  key: string;
  firstTo: number;
}

/** The wins that take a match which so many stages part from the event's final. No stage needs fewer than an earlier one. */
export function winsBefore({ firstTo, plan }: Pick<RoomEvent, 'firstTo' | 'plan'>, stages: number): number {
  return Math.max(firstTo, ...[plan.finalFirstTo, plan.semiFirstTo].slice(stages));
}

/** The seeds, from 0, down the first stage of a bracket: the best plays the last, and the best two can meet only in the final. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Until a qualifier has been run, `seeds` is empty and no player is known. */
export function firstSlots(count: number, seeds: readonly number[]): Slot[] {
  const order = bracketOrder(2 ** Math.ceil(Math.log2(Math.max(2, count))));
  return order.map((seed) => ({ player: seed < count ? (seeds[seed] ?? null) : 'empty', from: null }));
}

/** The first slot meets the second, the third the fourth, and so on. */
export function stageOf(event: RoomEvent, slots: readonly Slot[], terms: StageTerms): Stage {
  const { stage, firstTo, name, toGo } = terms;
  const drawn: Stage = { fixtures: [], winners: [], losers: [] };
  for (let index = 0; index < slots.length / 2; index++) {
    const key = `${terms.key}-${index + 1}`;
    const pair = forSeats((seat) => slots[2 * index + seat] as Slot);
    const sides = forSeats((seat) => pair[seat].player);
    const players = forSeats((seat) => (sides[seat] === 'empty' ? null : sides[seat]));
    const result = players.includes(null) ? null : decided(event, key, players as Pair<number>, firstTo);
    const bracket = { name, toGo, from: forSeats((seat) => pair[seat].from) };
    const [winner, loser] = parted(sides, result);
    drawn.fixtures.push({ kind: 'duel', key, stage, players, bye: sides.includes('empty'), firstTo, result, bracket });
    drawn.winners.push({ player: winner, from: { key, takes: 'winner' } });
    drawn.losers.push({ player: loser, from: { key, takes: 'loser' } });
  }
  return drawn;
}

/** 1.1.0 did not record a knockout's walkover when its winner withdrew too. That winner's later results must go on counting. */
function decided(event: RoomEvent, key: string, players: Pair<number>, firstTo: number): Duel | null {
  const result = resultFor(event, key, players, firstTo);
  if (result?.winner !== null) return result;
  const placesIn = (each: string): number => Number(/^knockout-(\d+)/.exec(each)?.[1]);
  const later = event.duels.filter((duel) => placesIn(duel.key) < placesIn(key) && !duel.ruling);
  return walkover(result, players.find((id) => later.some((duel) => duel.players.includes(id))) ?? null, firstTo);
}

/** The winner and the loser. A bye has no loser, and a match that neither came to sends nobody on. */
function parted([first, second]: Pair<Slot['player']>, result: Duel | null): Pair<Slot['player']> {
  if (first === 'empty' || second === 'empty') return [first === 'empty' ? second : first, 'empty'];
  if (!result) return [null, null];
  if (result.winner === null) return ['empty', 'empty'];
  return result.winner === first ? [first, second] : [second, first];
}

/** By entrant: the place of each who is out. */
export type Exits = Map<number, number>;

/** Those who lost in `fixtures` share the place behind all the slots that are `stillIn`, known or not. */
export function putOut(exits: Exits, fixtures: readonly DuelFixture[], stillIn: readonly Slot[]): void {
  const place = 1 + stillIn.filter(({ player }) => player !== 'empty').length;
  for (const { players, winner } of fixtures.flatMap(({ result }) => result ?? []))
    for (const id of players) if (id !== winner) exits.set(id, place);
}

/** Whoever is still in is first. */
export function drawOf(
  event: RoomEvent,
  seeds: readonly number[],
  { fixtures, exits, champion }: { fixtures: DuelFixture[]; exits: Exits; champion: Slot | undefined },
): Draw {
  const placeOf = (id: number): number => exits.get(id) ?? 1;
  const ranked = rankBy(tally(event, seeds, fixtures), ({ id }) => [-placeOf(id)]);
  // While the event runs, a loser's place already counts those who have yet to go out in its stage.
  const standings = event.ended ? ranked : ranked.map((row) => ({ ...row, place: placeOf(row.id) }));
  const winners = standings.filter(({ id }) => id === champion?.player);
  return { fixtures, due: dueAmong(fixtures), standings, winners };
}
