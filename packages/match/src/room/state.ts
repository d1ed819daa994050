import type { Result } from '@longbar/engine';
import type { ClientMessageOf, Refusal } from '../protocol/messages';
import { type Options, optionsSchema } from '../protocol/options';
import type { Forfeit, Room, RoomPhase, Verdict } from '../protocol/room-view';
import { findSeat, type Pair, type Seat } from '../protocol/seat';
import type { Lineup, MatchResult } from './formats/winner-stays';

/** A person or CPU in the room. It outlives any one link. */
export interface MemberState {
  id: number;
  name: string;
  cpu: boolean;
  ready: boolean;
  token: string;
  inBrowser: boolean;
  /** When its link was last heard; `null` while it has one. */
  droppedAt: number | null;
  /** Since when it has had no link, or a hidden page. */
  awaySince: number | null;
  longAway: boolean;
  lastResult?: RoomPhase;
}

export interface PlayerState {
  forfeit: Forfeit | null;
  detail?: Verdict['detail'];
  recording: 'awaited' | 'checking' | 'checked';
}

/** One game of a match. */
export interface RoundState {
  phase: Exclude<RoomPhase, { kind: 'lobby' }>;
  players: Pair<PlayerState>;
  /** When the running countdown, or the wait for recordings, began. */
  since: number;
  /** The times at which the games stood still by right: up to the start, and in each pause. */
  stops: { from: number; until: number | null }[];
}

/** Two members who play rounds until one has enough wins. */
export interface MatchState {
  players: Pair<{ id: number; name: string }>;
  wins: Pair<number>;
  /** The seed of its latest round that got a verdict. */
  seed: string | null;
  round: RoundState | null;
  /** A match that is over stays in the room's list for as long as its last round is on show. */
  over: boolean;
}

/** Plain data. Its times are milliseconds on the room's own clock, which starts at 0. */
export interface RoomState {
  /** Starts each of this room's tokens, which tells an expired one from another room's. */
  id: string;
  /** Whoever joins with the key owns the room, which closes when that member leaves. */
  key: string | null;
  owner: number | null;
  local: boolean;
  host: number | null;
  options: Options;
  pin: string | null;
  /** The PIN that the room was opened with. */
  firstPin: string | null;
  browsers: boolean;
  closed: boolean;
  members: MemberState[];
  /** Those who have left, and who get their id and standing back if they join again. */
  departed: Pick<MemberState, 'id' | 'token' | 'lastResult'>[];
  wrongPins: { address: string; count: number; until: number }[];
  /** The last id given to a member or a round. */
  lastId: number;
  lineup: Lineup;
  matches: MatchState[];
  results: MatchResult[];
  /** Why the latest round got no verdict, if it got none. */
  stopped: 'aborted' | 'broken' | null;
  seriesEnd?: Room['seriesEnd'];
}

export interface RoomTerms {
  options: Options;
  key: string | null;
  pin: string | null;
  /** All its players are at one machine, so it can wait for them. */
  local?: boolean;
}

export function createRoom(id: string, { options, key, pin, local = false }: RoomTerms): RoomState {
  return {
    id,
    key,
    local,
    owner: null,
    host: null,
    options: optionsSchema.parse(options),
    pin,
    firstPin: pin,
    browsers: true,
    closed: false,
    members: [],
    departed: [],
    wrongPins: [],
    lastId: 0,
    lineup: { seats: [null, null], queue: [] },
    matches: [],
    results: [],
    stopped: null,
  };
}

/** What the server must do after an event. `welcome` and `refuse` answer the hello that was the event. */
export type Output =
  | { type: 'welcome'; member: number }
  | { type: 'refuse'; reason: Refusal; seconds?: number }
  | { type: 'dismiss'; member: number; reason: Refusal }
  | { type: 'check'; seat: Seat; finish: ClientMessageOf<'finish'> }
  | { type: 'verdict'; round: number };

/** How far a player's game has come, by the snapshots that were relayed. */
export interface Progress {
  snapshot: Result;
  /** When its frame count last rose. */
  movedAt: number;
  /** The milliseconds by which it has run slower than the room's clock. */
  behind: number;
}

/** What is true outside the room's state when an event happens. */
export interface Moment {
  now: number;
  /** From 0 up to 1. */
  random: number;
  progressIn(round: number): Pair<Progress>;
}

/** The state that one event changes in place, and the outputs so far. */
export interface Draft extends Moment {
  state: RoomState;
  outputs: Output[];
}

export function findMember(state: RoomState, id: number | null): MemberState | undefined {
  return state.members.find((member) => member.id === id);
}

export function isPresent(state: RoomState, id: number | null): boolean {
  return findMember(state, id)?.awaySince === null;
}

export function seatIn({ players }: MatchState, id: number | null): Seat | null {
  return findSeat((seat) => players[seat].id === id);
}

/** The unfinished match that a member plays in. */
export function matchOf(state: RoomState, id: number | null): MatchState | undefined {
  return state.matches.find((match) => !match.over && seatIn(match, id) !== null);
}

/** Whether a match has a round that has no verdict yet. */
export function isRunning(match: MatchState | undefined): match is MatchState & { round: RoundState } {
  return Boolean(match?.round && match.round.phase.kind !== 'result');
}
