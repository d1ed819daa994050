import { forSeats, type Pair } from '../model/seat';
import { eventOf, plain, type RoomState } from './state';

/** Who plays and who waits. After a match the winner stays, and the first in the queue takes the loser's seat. */
interface Lineup {
  /** The pairs of seats. Other formats have none, and gather their entrants in the queue. */
  pairs: Pair<number | null>[];
  queue: number[];
}

type IsPresent = (id: number) => boolean;

/** The seats are part of the event, and whoever takes one becomes an entrant under its present name. */
export function changeLineup(state: RoomState, change: (lineup: Lineup) => Lineup): void {
  const { saved } = state;
  const event = eventOf(state);
  const { pairs: seats, queue } = change({ pairs: event.seats, queue: plain(saved.queue) });
  if (queue.join() !== plain(saved.queue).join()) saved.queue = queue;
  if (seats.join() === event.seats.join()) return;
  const entrants = new Map(event.entrants.map((entrant) => [entrant.id, entrant]));
  for (const { id, name } of saved.members)
    if (occupants(seats).includes(id) && entrants.get(id)?.name !== name) entrants.set(id, { id, name });
  saved.event = { ...event, seats, entrants: [...entrants.values()] };
}

function occupants(pairs: Lineup['pairs']): number[] {
  return pairs.flat().filter((id) => id !== null);
}

/** Opens or closes pairs of seats. A pair that is in use stays until it is not, and then its players go to the head of the queue. */
export function resize(lineup: Lineup, count: number, isInUse: (pair: number) => boolean): Lineup {
  const length = Math.max(count, lineup.pairs.findLastIndex((_, pair) => isInUse(pair)) + 1);
  if (length === lineup.pairs.length) return lineup;
  return {
    pairs: Array.from({ length }, (_, pair) => lineup.pairs[pair] ?? [null, null]),
    queue: [...occupants(lineup.pairs.slice(length)), ...lineup.queue],
  };
}

/**
 * Fills the free seats from the queue, first those beside someone who waits for an opponent. Whoever is away is passed
 * over, and keeps its place. Two who each sit alone are brought together.
 */
export function moveUp(lineup: Lineup, isPresent: IsPresent): Lineup {
  const alone = lineup.pairs.filter((seats) => occupants([seats]).length === 1);
  const free = alone[0] ?? lineup.pairs.find((seats) => seats.includes(null));
  const next = lineup.queue.find(isPresent) ?? occupants(alone.slice(1)).at(-1);
  if (!free || next === undefined) return lineup;
  const { pairs, queue } = withdraw(lineup, next);
  const filled = forSeats((seat) => (seat === free.indexOf(null) ? next : free[seat]));
  return moveUp({ pairs: pairs.with(lineup.pairs.indexOf(free), filled), queue }, isPresent);
}

export function enter(lineup: Lineup, id: number): Lineup {
  return occupants(lineup.pairs).includes(id) || lineup.queue.includes(id)
    ? lineup
    : { ...lineup, queue: [...lineup.queue, id] };
}

export function withdraw({ pairs, queue }: Lineup, id: number): Lineup {
  return {
    pairs: pairs.map((seats) => forSeats((seat) => (seats[seat] === id ? null : seats[seat]))),
    queue: queue.filter((waiting) => waiting !== id),
  };
}

/** Whoever sat there goes to the head of the queue. */
export function seatPair(lineup: Lineup, pair: number, players: Pair<number>): Lineup {
  const { pairs, queue } = players.reduce(withdraw, lineup);
  return { pairs: pairs.with(pair, players), queue: [...occupants(pairs.slice(pair, pair + 1)), ...queue] };
}

/** The loser keeps its seat if nobody is there to take it, or if the winner has gone. */
export function afterMatch(lineup: Lineup, winner: number, loser: number, isPresent: IsPresent): Lineup {
  return lineup.queue.some(isPresent) && occupants(lineup.pairs).includes(winner) ? withdraw(lineup, loser) : lineup;
}
