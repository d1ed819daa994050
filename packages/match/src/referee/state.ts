import type { Recording, Snapshot } from '@longbar/engine';
import type { Claim, Delivery } from '../check';
import type { HostMessage, Refusal, Refused } from '../messages';
import { type Options, optionsSchema } from '../options';
import type { Forfeit, Room, RoomPhase } from '../room';
import type { Pair, Seat } from '../seat';

/** The secret side of a member. */
export interface Session {
  id: number;
  token: string;
  inBrowser: boolean;
  lastResult?: RoomPhase;
  link: { kind: 'open'; connection: number } | { kind: 'dropped'; since: number };
}

/** The secret side of one player's game. */
export interface Entry {
  snapshot: Snapshot;
  /** When its frame count last rose, moved on by the length of each pause. */
  movedAt: number;
  forfeit: Forfeit | null;
  /** `null` until one is handed in, and again if it fails its check. */
  recording: Recording | 'unchecked' | null;
  /** `inTransit` is how many more snapshots the player can send without having seen these rows. */
  deliveries: (Delivery & { inTransit: number })[];
}

export interface RefereeState {
  room: Room;
  /** Starts each of this room's tokens, which tells an expired one from another room's. */
  name: string;
  /** Without a key, whoever has been here longest is the host. */
  key: string | null;
  pin: string | null;
  /** The PIN that the room was opened with. */
  firstPin: string | null;
  closed: boolean;
  sessions: Session[];
  wrongPins: { address: string; count: number; until: number }[];
  /** The last id given to a member or a round. */
  lastId: number;
  /** The seed of the series' latest game; `null` until a series has begun. */
  seriesSeed: string | null;
  /** From the countdown until the next one. */
  entries: Pair<Entry> | null;
  /** When the running countdown, pause or wait for recordings began. */
  countingSince: number;
  pausedSince: number;
  checkingSince: number;
}

export type Output =
  | { type: 'send'; to: number[]; message: HostMessage }
  | { type: 'close'; connection: number }
  | { type: 'check'; round: number; seat: Seat; claim: Claim };

/** What chance and the clock say at an event. `random` is from 0 up to 1. */
export interface Moment {
  now: number;
  random: number;
}

/** The draft that one event is worked out on. */
export interface Turn extends Moment {
  state: RefereeState;
  outputs: Output[];
}

export interface RoomTerms {
  options: Options;
  key: string | null;
  pin: string | null;
}

export function createReferee(name: string, { options, key, pin }: RoomTerms): RefereeState {
  return {
    room: {
      host: null,
      owned: key !== null,
      options: optionsSchema.parse(options),
      locked: pin !== null,
      browsers: true,
      members: [],
      seats: [null, null],
      queue: [],
      wins: [0, 0],
      standings: [],
      phase: { kind: 'lobby', aborted: false },
    },
    name,
    key,
    pin,
    firstPin: pin,
    closed: false,
    sessions: [],
    wrongPins: [],
    lastId: 0,
    seriesSeed: null,
    entries: null,
    countingSince: 0,
    pausedSince: 0,
    checkingSince: 0,
  };
}

export function connectionsOf(sessions: readonly Session[]): number[] {
  return sessions.flatMap(({ link }) => (link.kind === 'open' ? link.connection : []));
}

export function send(turn: Turn, to: number[], message: HostMessage): void {
  turn.outputs.push({ type: 'send', to, message });
}

export function refuse(turn: Turn, to: number[], reason: Refusal, detail?: Pick<Refused, 'seconds'>): void {
  send(turn, to, { type: 'refused', reason, ...detail });
  for (const connection of to) turn.outputs.push({ type: 'close', connection });
}
