import { type Pair, type RoomEvent, scheduleOf } from '@longbar/match';

/** The matches that each of two has won against the other in winner stays, or `null` if they have played none. */
export function eveningScore(event: RoomEvent, [first, second]: readonly (number | null)[]): Pair<number> | null {
  if (event.plan.format !== 'winner-stays') return null;
  const winners = scheduleOf(event).fixtures.flatMap((fixture) =>
    fixture.kind === 'duel' && fixture.players.every((id) => id === first || id === second)
      ? (fixture.result?.winner ?? [])
      : [],
  );
  const winsOf = (id: number | null | undefined): number => winners.filter((winner) => winner === id).length;
  return winners.length > 0 ? [winsOf(first), winsOf(second)] : null;
}
