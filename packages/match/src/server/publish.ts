// Tells members what the room's state has become.
import type { RoomEvent } from '../model/event';
import { stationOfGuest } from '../model/person';
import { changesTo } from '../protocol/event-changes';
import { indexIn, isOver, type Room } from '../protocol/view';
import { playedUntil } from '../room/round';
import { findMember, type RoomState } from '../room/state';
import { viewsOf } from '../room/view';
import { catchUp, type RelayedRound, sendRecordings } from './broadcast';
import type { MemberLink } from './member-link';
import { linksToTell } from './view-pacing';

interface News extends Pick<Room, 'addresses' | 'unsaved'> {
  state: RoomState;
  /** By round. */
  rounds: ReadonlyMap<number, RelayedRound>;
  now: number;
}

/** Gives each member the event and its view, if they have changed, and the wells of a round that it has turned to. */
export function publish(links: readonly MemberLink[], news: News): void {
  const { event } = news.state.saved;
  const due = linksToTell(links, news.state, news.now);
  if (due.length === 0) return;
  const views = viewsOf(news.state, news);
  const changesFrom = changeTexts(event);
  for (const link of due) {
    const room = views(link.member, link.matches);
    link.showEvent(event, changesFrom);
    if (!link.isWelcomed) welcome(link, room, news);
    const before = [link.round, ...link.others];
    link.show(room);
    for (const id of [link.round, ...link.others]) {
      const relayed = before.includes(id) ? undefined : news.rounds.get(id ?? 0);
      if (relayed && relayed.round.phase.kind !== 'countdown') catchUp(link, relayed);
    }
  }
}

/** Brings a new link up to date. Recordings go ahead of the room that they belong to, and snapshots after it. */
function welcome(link: MemberLink, room: Room, { state, rounds, now }: News): void {
  const member = findMember(state, link.member);
  if (!member) return;
  const { id } = member;
  // A station plays for its guest only while the guest is called to it.
  const token = (!stationOfGuest(state.saved, id) && member.token) || '';
  const relayed = rounds.get(room.round?.id ?? 0);
  const own = relayed ? indexIn(relayed.round, id) : -1;
  if (relayed && own >= 0 && isOver(relayed.round)) sendRecordings(link, relayed);
  link.send({ type: 'welcome', id, token, room, played: relayed ? playedUntil(relayed.round, now) : 0 });
  link.isWelcomed = true;
  link.round = relayed?.round.id;
  relayed?.relay.restartTransit(own);
  if (relayed) catchUp(link, relayed);
}

/** Most links have the same earlier event, and share the messages that lead from it to `event`. */
function changeTexts(event: RoomEvent): (before: RoomEvent | undefined) => string[] {
  const known = new Map<RoomEvent | undefined, string[]>();
  return (before) => {
    const texts =
      known.get(before) ?? changesTo(event, before).map((change) => JSON.stringify({ type: 'event', change }));
    known.set(before, texts);
    return texts;
  };
}
