import { type Pair, type RoomEvent, scheduleOf, winnersOf } from '@longbar/match';

/** The matches in winner stays, or the party's rounds, that each of two has won against the other. `null` for none. */
export function eveningScore(event: RoomEvent, [first, second]: readonly (number | null)[]): Pair<number> | null {
  if (event.plan.format !== 'winner-stays' && event.plan.format !== 'party') return null;
  const winners = scheduleOf(event).fixtures.flatMap(({ players, result }) =>
    result && players.every((id) => id === first || id === second) ? winnersOf(result) : [],
  );
  const winsOf = (id: number | null | undefined): number => winners.filter((winner) => winner === id).length;
  return winners.length > 0 ? [winsOf(first), winsOf(second)] : null;
}
