import { hasBegun, isCup, isFriendly, type Membership, matchOf, memberOf } from '@longbar/match';
import { hasGamesLeft } from './next-up';

export type LeavingCost = 'room' | 'station' | 'game' | 'cup' | 'event' | 'series';

type Member = Omit<Membership, 'shown'>;

function costFor(member: Member): LeavingCost | null {
  const { id, room, event } = member;
  const match = matchOf(room, id);
  if (!hasGamesLeft(member)) return hasBegun(match) && !isFriendly(match?.key) ? 'series' : null;
  if (memberOf(room, id)?.listed || room.stations.length > 0) return match?.playing ? 'game' : null;
  return isCup(event.plan) ? 'cup' : 'event';
}

/** The most that the people at a device would lose by its leaving, or `null` if that is nothing. */
export function leavingCost(
  people: readonly Member[],
  { runsRoom, isStation }: { runsRoom: boolean; isStation: boolean },
): LeavingCost | null {
  const others = people[0]?.room.members.filter(({ id, cpu }) => !cpu && !people.some((each) => each.id === id)) ?? [];
  if (runsRoom && others.length > 0) return 'room';
  if (isStation) return 'station';
  const costs = people.map(costFor);
  return (['cup', 'event', 'series', 'game'] as const).find((cost) => costs.includes(cost)) ?? null;
}
