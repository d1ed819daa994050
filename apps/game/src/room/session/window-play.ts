// One member's part in a qualifying window.
import {
  activeEntrants,
  attemptsOf,
  awaitsSeeds,
  isHeld,
  isWindowKey,
  isWindowOpen,
  type Membership,
  matchOf,
  type Qualifier,
  type Round,
  rankWindow,
  windowKey,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { formatOrdinal } from '../../text/describe';

type Member = Omit<Membership, 'shown'>;

export function isOwnAttempt(round: Round | null, id: number): boolean {
  return round?.match === windowKey(id);
}

export function qualifierOf({ id, event }: Member): Qualifier | undefined {
  return rankWindow(event).find((row) => row.id === id);
}

/** The level of the member's latest game, or else the room's. */
export function lastLevelOf({ id, room, event }: Member): number {
  const shown = isOwnAttempt(room.round, id) ? room.round?.players[0].setup.level : undefined;
  return shown ?? attemptsOf(event, id).at(-1)?.startLevel ?? room.options.level;
}

/** Whether the room would start a game for the member, once any that it is playing has ended. */
export function mayAttempt({ id, room, event }: Member): boolean {
  const key = matchOf(room, id)?.key ?? '';
  return isWindowOpen(event) && isWindowKey(key) && !isHeld(room, key) && !room.turns.includes(id);
}

/** What a member can do or waits for, in one sentence. */
export function describeWindowState(t: TFunction, { id, room, event }: Member): string {
  if (awaitsSeeds(event)) return t(room.host === id ? 'window.youConfirm' : 'window.hostConfirms');
  if (event.windowPhase !== 'open') return t(event.windowPhase === 'closing' ? 'window.finishing' : 'window.closed');
  if (!activeEntrants(event).includes(id)) return t(room.queue.includes(id) ? 'organise.tooLate' : 'window.mayEnter');
  if (isHeld(room, windowKey(id))) return t('window.held');
  if (room.turns.includes(id)) return t('window.inLine', { place: formatOrdinal(t, room.turns.indexOf(id) + 1) });
  if (!matchOf(room, id)) return t('window.turnOver');
  return t('window.open');
}
