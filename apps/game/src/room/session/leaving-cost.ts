import { hasBegun, isCup, isFriendly, type Membership, matchOf, memberOf, scheduleOf } from '@longbar/match';
import type { TFunction } from 'i18next';
import { hasGamesLeft } from './next-up';

/** `room`, `duel` and `unfinished` are the costs of closing a room, and the others those of leaving one that goes on. */
export type LeavingCost =
  'room' | 'duel' | 'unfinished' | 'station' | 'local' | 'game' | 'race' | 'cup' | 'event' | 'series';

interface Device {
  runsRoom: boolean;
  /** The room is inside this page, as in Versus. */
  isLocal: boolean;
  isStation: boolean;
}

function costFor(member: Membership): LeavingCost | null {
  const { id, room, event, shown } = member;
  const match = matchOf(room, id);
  if (!hasGamesLeft(member)) return hasBegun(match) && !isFriendly(match?.key) ? 'series' : null;
  const hasFinished = Boolean(match?.playing && shown?.own && !shown.isLive);
  if (memberOf(room, id)?.listed || room.stations.length > 0) return match?.playing && !hasFinished ? 'game' : null;
  if (!isCup(event.plan)) return 'event';
  const decided = scheduleOf(event).fixtures.filter(({ result }) => result).length;
  if (event.plan.races - decided > 1) return 'cup';
  return hasFinished ? null : 'race';
}

function closingCosts(people: readonly Membership[]): LeavingCost[] {
  const costs: LeavingCost[] = ['room'];
  if (people.map(({ id, room }) => matchOf(room, id)).some((match) => match?.playing && !match.race))
    costs.push('duel');
  if (people[0]?.room.progress === 'running') costs.push('unfinished');
  return costs;
}

/** What the people at a device would lose by its leaving, the greatest loss first. */
export function leavingCosts(people: readonly Membership[], { runsRoom, isLocal, isStation }: Device): LeavingCost[] {
  const others = people[0]?.room.members.filter(({ id, cpu }) => !cpu && !people.some((each) => each.id === id)) ?? [];
  if (runsRoom && others.length > 0) return closingCosts(people);
  if (isLocal && people[0]?.room.progress === 'running') return ['local'];
  if (isStation) return ['station'];
  const costs = people.map(costFor);
  return (['cup', 'event', 'series', 'race', 'game'] as const).filter((cost) => costs.includes(cost)).slice(0, 1);
}

export function describeCosts(t: TFunction, costs: readonly LeavingCost[]): string {
  return costs.map((cost) => t(`room.leaving.${cost}`)).join(' ');
}
