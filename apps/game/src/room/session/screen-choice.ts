// Which screen a member sees, from the room's view and from what the player last did.
import type { Replay } from '@longbar/match';

/** What a member can have open in place of the lobby. */
export type RoomPage = 'options' | 'organise' | 'table' | 'warm-up' | 'settings' | 'claim' | 'lobby' | 'window';

/** What the choice reads of the room. */
export interface RoomFacts {
  /** The id of the round that the room has on show, and the kind of its phase. With no round, both are `null`. */
  round: number | null;
  phase: string | null;
  running: boolean;
  /** Whether the player has a game in that round which it has not finished. */
  playing: boolean;
  /** Names the match that waits for the player, or is empty. */
  call: string;
  finished: boolean;
  isHost: boolean;
  isOut: boolean;
  /** Whether the host has lent this device, whose own screen then takes the lobby's place. */
  isStation: boolean;
  /** Whether someone here has yet to say who they are. */
  isArriving: boolean;
  /** Whether the event is at its qualifying window, whose screen then takes the lobby's place. */
  isQualifying: boolean;
  /** Whether the room is Versus, which has no lobby. */
  isLocal: boolean;
}

export interface RoomPlace {
  facts: RoomFacts;
  /** The round that the player saw running and has not turned away from, and the last that it did turn away from. */
  watched: number | null;
  dismissed: number | null;
  page: RoomPage | null;
  /** The replay that the player has open, in the viewer or with the coach. */
  opened: { screen: 'viewer' | 'review'; replay: Replay } | null;
  /** Whether the player is being asked to confirm leaving. */
  leaving: boolean;
  /** Whether the screen has come by itself, so that a press may have been meant for the one before. */
  unasked: boolean;
  sawPodium: boolean;
}

export function arriving(facts: RoomFacts): RoomPlace {
  const before = { ...facts, running: false };
  const nowhere = { facts: before, watched: null, dismissed: null, page: null, opened: null, leaving: false };
  return { ...following({ ...nowhere, unasked: false, sawPodium: false }, facts), unasked: false };
}

function isWatching({ watched, facts }: RoomPlace): boolean {
  return watched !== null && watched === facts.round;
}

function isPodiumDue(place: RoomPlace): boolean {
  return place.facts.finished && !place.facts.isLocal && !isWatching(place);
}

/** Where the player is once the room's view, or the player's own `change`, has had its effect. */
export function following(before: RoomPlace, facts: RoomFacts, change: Partial<RoomPlace> = {}): RoomPlace {
  const place = { ...before, ...change, facts };
  const isOpen = (...pages: RoomPage[]): boolean => pages.some((page) => page === place.page);
  if (facts.isOut || facts.phase !== before.facts.phase) place.leaving = false;
  if (facts.isOut ? !isOpen('settings') : !facts.isHost && isOpen('options', 'organise')) place.page = null;
  if (!facts.isQualifying && isOpen('window')) place.page = null;
  const isCalled = facts.call !== '' && facts.call !== before.facts.call;
  if (isCalled && isOpen('warm-up', 'table', 'lobby', 'window')) place.page = null;
  if (isCalled && facts.isStation && !facts.playing) place.watched = null;
  // Someone else's game does not take a player away from a page. The player's own must not start behind one.
  // A station shows no other match, so that those who are called to it always find their names there.
  const isFree =
    place.dismissed !== facts.round && !place.page && !place.opened && !facts.isArriving && !facts.isStation;
  if (facts.running && !isWatching(place) && (facts.playing || isFree))
    Object.assign(place, { watched: facts.round, page: null, opened: null });
  if (before.facts.finished && !facts.finished && isOpen('table')) place.page = null;
  // The podium waits for whoever is on another page, and comes once.
  if (isPodiumDue(place) && !place.sawPodium && !place.opened && !facts.isOut) place.page ??= 'table';
  place.sawPodium = facts.finished && (place.sawPodium || isOpen('table'));
  const hasChanged = screenAt(place) !== screenAt(before) || facts.finished !== before.facts.finished;
  place.unasked = Object.keys(change).length === 0 && (hasChanged || before.unasked);
  return place;
}

/** The settings lie over the match, or over nothing. */
export function screenAt(
  place: RoomPlace,
): 'viewer' | 'review' | 'match' | 'out' | 'station' | Exclude<RoomPage, 'settings'> | null {
  const { page, facts } = place;
  if (place.opened) return place.opened.screen;
  if (isWatching(place)) return 'match';
  if (page === 'settings') return null;
  if (facts.isOut) return 'out';
  if (facts.isArriving) return 'claim';
  return page ?? (facts.isLocal ? null : facts.isStation ? 'station' : facts.isQualifying ? 'window' : 'lobby');
}
