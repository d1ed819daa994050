// Members' handicaps: those that the host gives, and what a party game adds to them.
import {
  type Handicap,
  type Member,
  matchOf,
  type PartyHandicap,
  partyHandicap,
  type Room,
  type RoomClient,
  type Round,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { describeHandicap, describeSome, formatFactor } from '../../text/describe';

/** Gives the handicaps that were set before the room opened to its first members, as they arrive. */
export function giveFirstHandicaps(host: RoomClient, handicaps: readonly Handicap[]): void {
  let given = 0;
  const stop = host.subscribe(() => {
    for (const { id } of host.membership?.room.members.slice(given, handicaps.length) ?? [])
      host.send({ type: 'handicap', member: id, handicap: handicaps[given++] as Handicap });
    if (given === handicaps.length) stop();
  });
}

/** The level and the factor that a member would get in a round of a party game among `company`. */
export function nextPartyHandicap(room: Room, member: Member, company: readonly (number | null)[]): PartyHandicap {
  const pars = room.members.flatMap(({ id, par }) => (company.includes(id) ? [par] : []));
  const { level, factor } = partyHandicap(member.par, pars);
  return { level: member.handicap.level ?? level, factor };
}

/** `party` is the level and the factor in a round of a party game. */
export function describeOwnGame(t: TFunction, room: Room, handicap: Handicap, party?: PartyHandicap): string {
  const given = describeHandicap(t, { ...handicap, level: party?.level ?? handicap.level }, room.options);
  return party ? `${given}, ${t('party.points', { factor: formatFactor(party.factor) })}` : given;
}

/** How a member's next game will differ from the room's options. It is `''` if it will not. */
export function describeNextGame(t: TFunction, room: Room, member: Member): string {
  const company = matchOf(room, member.id)?.players ?? room.queue;
  const isInParty = room.options.plan.format === 'party' && company.includes(member.id);
  return describeOwnGame(t, room, member.handicap, isInParty ? nextPartyHandicap(room, member, company) : undefined);
}

/** Who had a handicap in a round, and which. It is `''` if nobody did. */
export function describeHandicaps(t: TFunction, room: Room, { players }: Round): string {
  const phrases = players.flatMap(({ name, handicap }) => {
    const words = describeOwnGame(t, room, handicap);
    return words ? `${name}: ${words}` : [];
  });
  return describeSome(phrases, 3, ' · ');
}
