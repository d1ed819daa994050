// Which two seats the lobby shows face to face.
import type { Match, Membership, Room } from '@longbar/match';

export type Pairing = Pick<Match, 'players' | 'wins' | 'playing'>;

/** The match at a room's one pair of seats. */
export function onlyPairIn({ progress, matches }: Room): Match | undefined {
  return progress === 'open' && matches.length === 1 ? matches[0] : undefined;
}

/** The seats of a match or a party game in a room of no more than two, whose lobby needs no lists. */
export function pairingOfTwo({ room, event }: Membership): Pairing | undefined {
  if (room.members.length > 2) return undefined;
  if (room.options.plan.format !== 'party') return onlyPairIn(room);
  const [first = null, second = null] = room.queue;
  if (room.progress === 'gathering') return { players: [first, second], wins: [0, 0], playing: false };
  return event.entrants.length === 2 ? room.matches.find(({ race }) => race) : undefined;
}
