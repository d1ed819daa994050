import type { Result, Setup } from '@longbar/engine';
import { castDraft, current, isDraft } from 'immer';
import type { RoomEvent } from '../protocol/event';
import type { ClientMessageOf, Refusal } from '../protocol/messages';
import { type Handicap, type Options, optionsSchema, planOf } from '../protocol/options';
import type { Forfeit, Player, Progress, Room, RoomPhase, Verdict } from '../protocol/room-view';
import type { Pair, Several } from '../protocol/seat';
import { scheduleOf } from './formats/formats';
import type { Lineup } from './formats/winner-stays';

/** A person, CPU or screen in the room. It outlives any one link. */
export interface MemberState {
  id: number;
  name: string;
  cpu: boolean;
  screen: boolean;
  /** Its client is release 1. */
  legacy: boolean;
  /** It has chosen to watch, and so is not put in the queue when an event gathers. */
  declined: boolean;
  handicap?: Handicap;
  /** The key of the match that it has asked to see. */
  watching?: string;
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

export interface PlayerState extends Player {
  setup: Setup;
  forfeit: Forfeit | null;
  detail?: Verdict['detail'];
  recording: 'awaited' | 'checking' | 'checked' | 'refuted';
  pausesLeft: number;
  /** Its game runs behind the room's clock. */
  behind: boolean;
}

export interface Pause {
  /** An index into the round's players. */
  by: number;
  eitherMayResume: boolean;
  interrupted?: boolean;
  count: number | null;
}

export type Step =
  | { kind: 'countdown'; count: number }
  | { kind: 'playing'; pause: Pause | null }
  | { kind: 'checking' }
  | { kind: 'result'; verdict: Verdict }
  /** The end of a race. Both lists are in the order of the round's players. */
  | { kind: 'ranked'; places: number[]; results: Result[] };

/** One game of a match. */
export interface RoundState {
  id: number;
  race: boolean;
  attacks: boolean;
  firstTo: number;
  oneControl?: boolean;
  players: Several<PlayerState>;
  step: Step;
  /** When the running countdown, or the wait for recordings, began. */
  since: number;
  /** The times at which the games stood still by right: up to the start, and in each pause. */
  stops: { from: number; until: number | null }[];
}

/** Two members who play rounds until one has enough wins, or any number who run one race. */
export interface MatchState {
  key: string;
  race: boolean;
  players: Several<Player>;
  wins: Pair<number>;
  /** `null` follows the room's options. */
  firstTo: number | null;
  /** The rounds that were drawn since the last that was won. */
  draws: number;
  /** Those that got a verdict. */
  rounds: number[];
  /** The seed of the latest of them, or before the first, of the event's latest game. */
  seed: string | null;
  round: RoundState | null;
  /** When it was made, or last had a round end. */
  idleSince: number;
  /** A match that is over stays in the room's list for as long as its last round is on show. */
  over: boolean;
}

export type RunningMatch = MatchState & { round: RoundState };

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
  /** Until another format starts, it holds the results of winner stays. Read it with `eventOf`. */
  event: RoomEvent;
  startsAt: number | null;
  /** The keys of the matches that wait for the host. */
  held: string[];
  /** The match that the host has put on the screens, and the one that the room would choose. */
  featured: string | null;
  spotlight: { key: string; since: number } | null;
  /** The players whose latest round got no verdict. `broken`: it was lost with the room's process. */
  stopped: { broken: boolean; players: number[] } | null;
  seriesEnd?: NonNullable<Room['seriesEnd']> & { players: number[] };
}

export interface RoomTerms {
  options: Options;
  key: string | null;
  pin: string | null;
  /** All its players are at one machine, so it can wait for them. */
  local?: boolean;
  /** Nothing is played until so many want to, and then the event starts by itself. */
  startsAt?: number | null;
}

/** An event of winner stays with no results. */
export function emptyEvent(id: number, options: Options): RoomEvent {
  const { mode, region, firstTo } = options;
  const plan = { ...planOf(options), format: 'winner-stays' as const };
  return { id, plan, mode, region, firstTo, entrants: [], withdrawn: [], duels: [], races: [], ended: false };
}

export function createRoom(id: string, { options, key, pin, local = false, startsAt = null }: RoomTerms): RoomState {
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
    lineup: { pairs: [], queue: [] },
    matches: [],
    event: emptyEvent(0, options),
    startsAt,
    held: [],
    featured: null,
    spotlight: null,
    stopped: null,
  };
}

/** What the server must do after an input. `welcome` and `refuse` answer the hello that was the input. */
export type Output =
  | { type: 'welcome'; member: number }
  | { type: 'refuse'; reason: Refusal; seconds?: number }
  | { type: 'dismiss'; member: number; reason: Refusal }
  | { type: 'check'; player: number; finish: ClientMessageOf<'finish'> }
  | { type: 'verdict'; round: number };

/** How far a player's game has come, by the snapshots that were relayed. */
export interface GameProgress {
  snapshot: Result;
  /** When its frame count last rose. */
  movedAt: number;
  /** The milliseconds by which it has run slower than the room's clock. */
  behind: number;
}

/** What is true outside the room's state when an input arrives. */
export interface Moment {
  now: number;
  /** From 0 up to 1. */
  random: number;
  progressIn(round: RoundState): Several<GameProgress>;
}

/** The state that one input changes in place, and the outputs so far. */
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

/** A part of the state as it now stands, and not as a draft. While it is unchanged, it is the same object each time. */
export function plain<Value>(value: Value): Value {
  return isDraft(value) ? current(castDraft(value)) : value;
}

export function eventOf(state: RoomState): RoomEvent {
  return plain(state.event);
}

export function progressOf(state: RoomState): Progress {
  const event = eventOf(state);
  if (scheduleOf(event).finished) return 'finished';
  if (event.plan.format !== 'winner-stays') return 'running';
  return planOf(state.options).format === 'winner-stays' && state.startsAt === null ? 'open' : 'gathering';
}

/** Whether the room has one pair of seats, so that everyone follows one match. */
export function hasOneMatch(state: RoomState): boolean {
  return state.lineup.pairs.length === 1;
}

/** -1 for a member who is not one of them. */
export function indexIn({ players }: { players: readonly Player[] }, id: number | null): number {
  return players.findIndex((player) => player.id === id);
}

export function playerIn({ players }: RoundState, id: number | null): PlayerState | undefined {
  return players.find((player) => player.id === id);
}

/** The unfinished match that a member plays in. */
export function matchOf(state: RoomState, id: number | null): MatchState | undefined {
  return state.matches.find((match) => !match.over && indexIn(match, id) >= 0);
}

export function matchAt(state: RoomState, key: string): MatchState | undefined {
  return state.matches.find((match) => !match.over && match.key === key);
}

export function isOver({ step }: RoundState): boolean {
  return step.kind === 'result' || step.kind === 'ranked';
}

/** Whether a match has a round that has no verdict yet. */
export function isRunning(match: MatchState | undefined): match is RunningMatch {
  return Boolean(match?.round && !isOver(match.round));
}

export function hasBegun(match: MatchState | undefined): boolean {
  return Boolean(match?.wins.some(Boolean)) || isRunning(match);
}

/** Whether a member is in the event that is running, and has not withdrawn. */
export function isEntrant(state: RoomState, id: number): boolean {
  const { entrants, withdrawn } = eventOf(state);
  return progressOf(state) === 'running' && indexIn({ players: entrants }, id) >= 0 && !withdrawn.includes(id);
}
