import type { Duel, RoomEvent } from '../model/event';
import { forSeats, type Pair } from '../model/seat';
import { type Draw, type DuelFixture, dueAmong, rankBy, resultFor, tally } from './fixture';
import { walkover } from './result-log';

/** A place in the bracket: a player, `null` while that is not known, or a place that nobody will take. */
type Slot = number | null | 'empty';

/**
 * Players who go out in one stage share the place behind all who get further, and whoever is still in is first. Until a
 * qualifier has been run, `seeds` is empty and so is the bracket.
 */
export function knockout(event: RoomEvent, seeds: readonly number[]): Draw {
  const count = event.entrants.length;
  const order = bracketOrder(2 ** Math.ceil(Math.log2(Math.max(2, count))));
  const fixtures: DuelFixture[] = [];
  const places = new Map<number | null, number>();
  let slots = order.map((seed): Slot => (seed < count ? (seeds[seed] ?? null) : 'empty'));
  for (let stage = 1; slots.length > 1; stage++) {
    const left = slots.length;
    const pairs = Array.from({ length: left / 2 }, (_, index) => forSeats((seat) => slots[2 * index + seat] as Slot));
    const matches = pairs.map((pair, index) => fixtureOf(event, pair, stage, left, index));
    slots = pairs.map((pair, index) => slotAfter(pair, matches[index]?.result));
    const place = 1 + slots.filter((slot) => slot !== 'empty').length;
    for (const { players, result } of matches)
      for (const id of players) if (result && result.winner !== id) places.set(id, place);
    fixtures.push(...matches);
  }
  const placeOf = (id: number): number => places.get(id) ?? 1;
  const ranked = rankBy(tally(event, seeds, fixtures), ({ id }) => [-placeOf(id)]);
  // While the event runs, a loser's place already counts those who have yet to go out in its stage.
  const standings = event.ended ? ranked : ranked.map((row) => ({ ...row, place: placeOf(row.id) }));
  return { fixtures, due: dueAmong(fixtures), standings, winners: standings.filter(({ id }) => id === slots[0]) };
}

/** The seeds, from 0, down the first stage of a bracket: the best plays the last, and the best two can meet only in the final. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** `left` is the number of places in the stage. */
function fixtureOf(event: RoomEvent, pair: Pair<Slot>, stage: number, left: number, index: number): DuelFixture {
  const key = `knockout-${left}-${index + 1}`;
  const players = forSeats((seat) => (pair[seat] === 'empty' ? null : pair[seat]));
  const firstTo = left === 2 ? Math.max(event.firstTo, event.plan.finalFirstTo) : event.firstTo;
  const result = players.includes(null) ? null : resultFor(event, key, players as Pair<number>, firstTo);
  const decided = result?.winner === null ? walkover(result, playedOn(event, result, left), firstTo) : result;
  return { kind: 'duel', key, stage, players, bye: pair.includes('empty'), firstTo, result: decided };
}

/** Of two who have both withdrawn, the one who has a result in a later stage. That result must go on counting. */
function playedOn({ duels }: RoomEvent, { players }: Duel, left: number): number | null {
  const later = duels.filter(({ key, ruling }) => Number(key.split('-')[1]) < left && !ruling);
  return players.find((id) => later.some((duel) => duel.players.includes(id))) ?? null;
}

function slotAfter([first, second]: Pair<Slot>, result?: Duel | null): Slot {
  if (first === 'empty' || second === 'empty') return first === 'empty' ? second : first;
  return result ? (result.winner ?? 'empty') : null;
}
