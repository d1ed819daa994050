// In a qualifying window, each game that starts or ends changes everyone's view, and a full room's views take 6 Mbit and
// some milliseconds in which no snapshot is relayed. So the news of other people's games goes out at intervals.
import { isWindowOpen } from '../formats/window';
import { isOver } from '../protocol/view';
import type { RoomState } from '../room/state';
import type { MemberLink } from './member-link';

/** In milliseconds, for each link in the room. That makes two seconds in a full one. */
const GAP = 40;
const MOST_AT_ONCE = 2;

/** The links that have been passed over, and have waited long enough. */
export function overdueLinks(links: readonly MemberLink[], now: number): MemberLink[] {
  return links.filter(({ told }) => told.isBehind && now - told.at >= GAP * links.length).slice(0, MOST_AT_ONCE);
}

/** The links that get a view now, as one does whose own game has changed. The others are marked as behind. */
export function linksToTell(links: readonly MemberLink[], state: RoomState, now: number): MemberLink[] {
  const members = links.filter(({ member }) => member);
  if (!isWindowOpen(state.saved.event)) {
    for (const { told } of members) told.isBehind = false;
    return members;
  }
  for (const { told } of members) told.isBehind ||= told.state !== state;
  const overdue = overdueLinks(links, now);
  const latest = new Map(state.live.rounds.map((round) => [round.players[0].id, round]));
  return members.filter((link) => {
    const round = latest.get(link.member ?? 0);
    const isOrganising = link.member === state.saved.host && (!round || isOver(round));
    if (link.isWelcomed && round === link.told.round && !isOrganising && !overdue.includes(link)) return false;
    link.told = { state, round, at: now, isBehind: false };
    return true;
  });
}
