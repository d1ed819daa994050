import {
  activeEntrants,
  entrantName,
  type Fixture,
  isHeld,
  isPending,
  type Membership,
  matchOf,
  memberOf,
  scheduleOf,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { formatOrdinal } from '../../text/describe';

type Member = Omit<Membership, 'shown'>;

export function isEntrant({ id, room, event }: Member): boolean {
  return room.progress === 'running' && activeEntrants(event).includes(id);
}

export function hasGamesLeft(member: Member): boolean {
  const fixtures = isEntrant(member) ? scheduleOf(member.event).fixtures : [];
  return fixtures.some((fixture) => isPending(fixture) && fixture.players.includes(member.id));
}

/** The earlier match of a knockout whose winner takes the empty seat. */
function feederOf(fixtures: readonly Fixture[], fixture: Fixture): Fixture | undefined {
  const inStage = (stage: number): Fixture[] => fixtures.filter((each) => each.stage === stage);
  const index = inStage(fixture.stage).indexOf(fixture);
  return inStage(fixture.stage - 1)[2 * index + [...fixture.players].indexOf(null)];
}

function nextInEvent(t: TFunction, { id, room, event }: Member): string {
  const { fixtures, standings } = scheduleOf(event);
  const next = fixtures.find((fixture) => isPending(fixture) && fixture.players.includes(id));
  const place = formatOrdinal(t, standings.find((row) => row.id === id)?.place ?? 1);
  if (!next) return t(event.plan.format === 'knockout' ? 'next.out' : 'next.done', { place });
  if (next.kind === 'race') return t('next.nextRace');
  const opponent = next.players.find((each) => each !== id);
  if (opponent)
    return t(matchOf(room, opponent) ? 'next.afterTheirs' : 'next.later', { name: entrantName(event, opponent) });
  const [first, second] = feederOf(fixtures, next)?.players.map((each) => entrantName(event, each)) ?? [];
  return first && second ? t('next.winnerOf', { first, second }) : t('next.unknown');
}

/** What comes next for a member, in one sentence. */
export function describeNext(t: TFunction, member: Member): string {
  const { id, room, event } = member;
  const match = matchOf(room, id);
  const queued = room.queue.indexOf(id) + 1;
  if (match) {
    const opponent = memberOf(room, match.players.find((each) => each !== id) ?? null);
    if (!opponent) return t('next.alone');
    if (isHeld(room, match.key)) return t('next.held');
    const ready = match.players.filter((each) => memberOf(room, each)?.ready).length;
    return match.race ? t('next.race', { ready, all: match.players.length }) : t('next.play', { name: opponent.name });
  }
  if (isEntrant(member)) return nextInEvent(t, member);
  const standing = room.progress === 'finished' && scheduleOf(event).standings.find((row) => row.id === id);
  if (standing) return t('next.finished', { place: formatOrdinal(t, standing.place) });
  if (room.progress === 'gathering' && room.host === id && !room.startsAt) return t('next.youStart');
  if (!queued) return t('next.watching');
  if (room.progress === 'gathering')
    return room.startsAt ? t('next.startsAt', { here: room.queue.length, all: room.startsAt }) : t('next.entered');
  if (room.progress === 'running') return t('next.late');
  if (room.progress === 'finished') return t('next.nextEvent');
  return t('next.queued', { place: formatOrdinal(t, queued) });
}

/** Names the match that waits for a member, or is empty. The name changes only when the member is called to another. */
export function callOf({ id, room }: Membership): string {
  const match = matchOf(room, id);
  if (!match || match.players.includes(null)) return '';
  return match.race ? match.key : [match.key, ...match.players].join();
}
