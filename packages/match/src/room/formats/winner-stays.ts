import { MOST_STANDINGS, type Room } from '../../protocol/room-view';
import { forSeats, type Pair } from '../../protocol/seat';

/** Who plays and who waits. After a match the winner stays, and the first in the queue takes the loser's seat. */
export interface Lineup {
  seats: Pair<number | null>;
  queue: number[];
}

export type MatchResult = Record<'winner' | 'loser', { id: number; name: string }>;

type IsPresent = (id: number) => boolean;

/** Fills the free seats from the queue. Whoever is away is passed over, and keeps its place. */
export function moveUp(lineup: Lineup, isPresent: IsPresent): Lineup {
  const present = lineup.queue.filter(isPresent);
  if (present.length === 0 || !lineup.seats.includes(null)) return lineup;
  const seats = forSeats((seat) => lineup.seats[seat] ?? present.shift() ?? null);
  return { seats, queue: lineup.queue.filter((id) => !seats.includes(id)) };
}

export function enter(lineup: Lineup, id: number): Lineup {
  const entered = lineup.seats.includes(id) || lineup.queue.includes(id);
  return entered ? lineup : { ...lineup, queue: [...lineup.queue, id] };
}

export function withdraw({ seats, queue }: Lineup, id: number): Lineup {
  return {
    seats: forSeats((seat) => (seats[seat] === id ? null : seats[seat])),
    queue: queue.filter((waiting) => waiting !== id),
  };
}

/** The loser keeps its seat if nobody is there to take it, or if the winner has gone. */
export function afterMatch(lineup: Lineup, { winner, loser }: MatchResult, isPresent: IsPresent): Lineup {
  return lineup.queue.some(isPresent) && lineup.seats.includes(winner.id) ? withdraw(lineup, loser.id) : lineup;
}

/** The pairs who should have a match now. */
export function dueMatches({ seats: [first, second] }: Lineup): Pair<number>[] {
  return first === null || second === null ? [] : [[first, second]];
}

/** The best first, each under the name that it last played with. */
export function standingsOf(results: readonly MatchResult[]): Room['standings'] {
  const rows = new Map<number, Room['standings'][number]>();
  const count = (player: MatchResult['winner'], figure: 'wins' | 'losses'): void => {
    const row = { wins: 0, losses: 0, ...rows.get(player.id), ...player };
    rows.set(player.id, { ...row, [figure]: row[figure] + 1 });
  };
  for (const { winner, loser } of results) {
    count(winner, 'wins');
    count(loser, 'losses');
  }
  return [...rows.values()].sort((a, b) => b.wins - a.wins || a.losses - b.losses).slice(0, MOST_STANDINGS);
}
