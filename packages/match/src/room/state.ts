import type { Result } from '@longbar/engine';
import { castDraft, current, isDraft } from 'immer';
import { activeEntrants } from '../formats/fixture';
import { scheduleOf } from '../formats/formats';
import type { RoomEvent } from '../model/event';
import { stationOfGuest } from '../model/person';
import type { RulingFault } from '../model/ruling';
import type { Several } from '../model/seat';
import type { ClientMessageOf, Refusal } from '../protocol/messages';
import { type EventProgress, isOver, type Room, type Round, type RoundPlayer, type Verdict } from '../protocol/view';
import type { SavedMember, SavedRoom } from '../saved/saved-room';

/** What is known of a member only while the room's process runs. */
export interface Presence {
  ready: boolean;
  /** When the member's link was last heard; `null` while it has one. */
  droppedAt: number | null;
  /** Since when the member has had no link, or a hidden page. */
  awaySince: number | null;
  longAway: boolean;
  /** The key of the match that the member has asked to see. */
  watching: string | null;
  /** Who the member says it is, until the host has answered. */
  claim: number | null;
  /** In a qualifying window: the level on which the member has asked for its next game. */
  attempt: number | null;
}

/** `droppedAt` is `null` for a member who has a link. */
export function presenceFrom(droppedAt: number | null): Presence {
  return { ready: false, droppedAt, awaySince: droppedAt, longAway: false, watching: null, claim: null, attempt: null };
}

/** `null` says that the member is back. */
export function setAway(presence: Presence, since: number | null): void {
  if (since === null) Object.assign(presence, { awaySince: null, longAway: false });
  else Object.assign(presence, { awaySince: presence.awaySince ?? since, ready: false });
}

export function loseLink(presence: Presence, since: number): void {
  presence.droppedAt ??= since;
  setAway(presence, since);
}

export interface PlayerState extends RoundPlayer {
  /** The milliseconds that the player's machine says its game has lost by standing still. */
  stood: number;
  detail: Verdict['detail'];
  recording: 'awaited' | 'checking' | 'checked' | 'refuted';
}

export interface RoundState extends Omit<Round, 'players'> {
  players: Several<PlayerState>;
  /** When the running countdown or the wait for recordings began, or when the round ended. */
  since: number;
  /** The times at which the games stood still by right: up to the start, and in each pause. */
  stops: { from: number; until: number | null }[];
}

/** The part of a room's state that ends with its process. Times are milliseconds since the room opened. */
interface LiveRoom {
  /** Whether all the players are at one machine, so that the room can wait for them. */
  local: boolean;
  /** Set for a room that anyone on the internet can reach. It always has a PIN, and no host but its organiser. */
  publicUrl: string | null;
  closed: boolean;
  presence: Record<number, Presence>;
  wrongPins: { address: string; count: number; until: number }[];
  /** The rounds that are running, and those whose results are still on show. The oldest first. */
  rounds: RoundState[];
  /** By match: when it was called, or last had a round end. */
  idleSince: Record<string, number>;
  /** `null` while no window's clock runs. Otherwise: when it last began to run, and how much was used before. */
  windowClock: { since: number; usedBefore: number } | null;
  /** By member: when its latest turn at a station began, in a qualifying window. */
  turnSince: Record<number, number>;
  /** The match that the screens show unless the host picks one. */
  spotlight: { key: string; since: number } | null;
  /** The matches for a screen that shows several. Each keeps its place in the list for as long as it is on show. */
  gallery: string[];
  /** The players whose latest round got no verdict. */
  stopped: { cause: NonNullable<Room['stopped']>; players: number[] } | null;
  seriesEnd: { news: Room['seriesEnd']; players: number[] } | null;
}

/** Plain data. */
export interface RoomState {
  saved: SavedRoom;
  live: LiveRoom;
}

/** What the server must do after an input. `welcome`, `refuse` and `ruled` answer the message that was the input. */
export type Output =
  | { type: 'welcome'; member: number }
  | { type: 'refuse'; reason: Refusal; seconds?: number }
  /** The link of the member `from` now plays for the member `to`. */
  | { type: 'become'; from: number; to: number }
  | { type: 'dismiss'; member: number; reason: Refusal }
  | { type: 'check'; player: number; finish: ClientMessageOf<'finish'> }
  | { type: 'ruled'; fault: RulingFault | null }
  | { type: 'verdict'; round: number };

/** How far a player's game has come, by the snapshots that were relayed. */
export interface GameProgress {
  snapshot: Result;
  /** When the game's frame count last rose. */
  movedAt: number;
  /** The milliseconds by which the game has run slower than the room's clock. */
  behind: number;
  /** Since when the game has been so far behind that it is forfeited, unless it catches up. */
  tooSlowSince: number | null;
  /** The milliseconds that the game has lost in silences, and not made up. */
  lost: number;
}

/** What the server observes outside the room's state when an input arrives. */
export interface Observed {
  now: number;
  /** From 0 up to 1. */
  random: number;
  /** By round. */
  games: ReadonlyMap<number, Several<GameProgress>>;
}

/** The state that one input changes in place, and the outputs so far. */
export interface Draft extends RoomState, Observed {
  outputs: Output[];
}

/** A part of the state as it now stands, and not as a draft. An unchanged part is the same object each time. */
export function plain<Value>(value: Value): Value {
  return isDraft(value) ? current(castDraft(value)) : value;
}

export function findMember({ saved }: RoomState, id: number | null): SavedMember | undefined {
  // Searching the plain list spares the reducer a draft of each member that it passes.
  return saved.members[plain(saved.members).findIndex((member) => member.id === id)];
}

/** Only for a member of the room. */
export function presenceOf({ live }: RoomState, { id }: SavedMember): Presence {
  return live.presence[id] as Presence;
}

export function isPresent({ live }: RoomState, id: number | null): boolean {
  return live.presence[id ?? 0]?.awaySince === null;
}

/** Whether a member could play if it were called: it is present, or has no device and can go to a station. */
export function isAtHand(state: RoomState, id: number): boolean {
  return isPresent(state, id) || (state.saved.stations.length > 0 && findMember(state, id)?.device === null);
}

/** The secret of the page at which a member plays: its own, or that of the station that it is called to. */
export function deviceOf(state: RoomState, id: number | null): string | null {
  const member = findMember(state, stationOfGuest(state.saved, id)?.keeper ?? id);
  return member?.kind === 'person' ? member.device : null;
}

export function eventOf({ saved }: RoomState): RoomEvent {
  return plain(saved.event);
}

export function progressOf(state: RoomState): EventProgress {
  const { options, startsAt } = state.saved;
  const event = eventOf(state);
  if (scheduleOf(event).finished) return 'finished';
  if (event.plan.format !== 'winner-stays') return 'running';
  return options.plan.format === 'winner-stays' && startsAt === null ? 'open' : 'gathering';
}

/** Whether a member is in the event that is running, and has not withdrawn. */
export function isEntrant(state: RoomState, id: number): boolean {
  return progressOf(state) === 'running' && activeEntrants(eventOf(state)).includes(id);
}

export function isSeated(state: RoomState, id: number): boolean {
  return eventOf(state).seats.flat().includes(id);
}

/** Whether the room has one pair of seats, so that everyone follows one match. */
export function hasOneMatch(state: RoomState): boolean {
  return eventOf(state).seats.length === 1;
}

export function runningRounds({ live }: RoomState): RoundState[] {
  return live.rounds.filter((round) => !isOver(round));
}

export function playerIn({ players }: RoundState, id: number | null): PlayerState | undefined {
  return players.find((player) => player.id === id);
}

/** The running round that a member plays in. */
export function roundOf(state: RoomState, id: number | null): RoundState | undefined {
  return runningRounds(state).find((round) => playerIn(round, id));
}

/** Clears the readiness of some members, or of all. */
export function clearReadiness({ live }: RoomState, ids?: readonly (number | null)[]): void {
  for (const [id, presence] of Object.entries(live.presence))
    if (ids?.includes(Number(id)) ?? true) Object.assign(presence, { ready: false, attempt: null });
}
