import { z } from 'zod';
import { countSchema, listOf, resultSchema, setupSchema } from './game-schemas';
import { LIMITS } from './limits';
import { nameSchema } from './names';
import { handicapSchema, optionsSchema } from './options';
import { findSeat, pairOf, type Seat, seatSchema } from './seat';

export const idSchema = z.int().min(1);

/** It becomes part of a replay's file name. */
export const roomIdSchema = z.string().regex(/^[a-z\d][a-z\d-]{0,39}$/);

/** Names a match: `seats-2`, `qualifier`, `race-3`, `knockout-4-1` or `pair-7-12`. Treat it as opaque. */
export const keySchema = z.string().max(40);
/** In `hold`, it stands for every match. */
export const ALL_MATCHES = 'all';

export const playerSchema = z.object({ id: idSchema, name: nameSchema });
export type Player = z.infer<typeof playerSchema>;

const memberSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** `false` while it is away: it has no link, or its page is hidden. */
  connected: z.boolean(),
  /** It has been away for two minutes. */
  longAway: z.boolean().optional(),
  ready: z.boolean(),
  cpu: z.boolean(),
  handicap: handicapSchema.optional(),
});
export type Member = z.infer<typeof memberSchema>;

/** One game of a series. It names its own players, since the seats may change while its result is still on show. */
const roundSchema = z.object({
  /** Never used twice in a room, so that a message about an earlier game cannot touch this one. */
  id: idSchema,
  players: pairOf(z.object({ id: idSchema, name: nameSchema, setup: setupSchema.omit({ start: true }) })),
  attacks: z.boolean(),
  firstTo: idSchema,
  /** Each player's app limits each action to one control. */
  oneControl: z.boolean().optional(),
  /** Everyone in a race. `players` then has the member itself and one neighbour, which is all that release 1 can show. */
  racers: listOf(playerSchema, LIMITS.entrants).optional(),
});
export type Round = z.infer<typeof roundSchema>;

export const FORFEITS = ['conceded', 'left', 'stalled', 'false-result', 'false-attacks'] as const;
export type Forfeit = (typeof FORFEITS)[number];

/** `level` is a tie. */
export const REASONS = ['score', 'lines', 'goal', 'survived', 'level', 'two-forfeits', ...FORFEITS] as const;
export type Reason = (typeof REASONS)[number];

const verdictSchema = z.object({
  /** `null` is a draw. */
  winner: seatSchema.nullable(),
  reason: z.enum(REASONS),
  /** Why a game that is called `stalled` was forfeited, if it did not simply stand still; or who was given a tie. */
  detail: z.enum(['too-slow', 'restarted', 'higher-seed']).optional().catch(undefined),
  results: pairOf(resultSchema),
  /** The winner's, for reaching the mode B goal. It is no part of `results`. */
  bonus: countSchema,
  /** The series with this game counted. */
  wins: pairOf(countSchema),
  seriesOver: z.boolean(),
  /** `null` while the series goes on, or if it counts for nobody. A room of release 1 leaves it out. */
  seriesWinner: seatSchema.nullable().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

export function seriesWinnerOf({ seriesWinner, seriesOver, winner }: Verdict): Seat | null {
  return seriesWinner === undefined && seriesOver ? winner : (seriesWinner ?? null);
}

const pauseSchema = z.object({
  by: seatSchema,
  /** In a race: the member who paused. */
  racer: idSchema.optional(),
  eitherMayResume: z.boolean(),
  /** Nobody chose it: a pad was unplugged, for example. */
  interrupted: z.boolean().optional(),
  /** The seconds until play goes on, once someone has resumed. */
  count: countSchema.nullable(),
});

const phaseSchema = z.discriminatedUnion('kind', [
  /** `broken`: the round was not aborted by the host, but lost with the room's process. */
  z.object({ kind: z.literal('lobby'), aborted: z.boolean(), broken: z.boolean().optional() }),
  z.object({ kind: z.literal('countdown'), round: roundSchema, count: countSchema }),
  z.object({
    kind: z.literal('playing'),
    round: roundSchema,
    pause: pauseSchema.nullable(),
    pausesLeft: pairOf(countSchema),
    /** Whose game is running behind the room's clock. */
    behind: pairOf(z.boolean()).optional(),
  }),
  /** The game is decided, unless a recording says otherwise. */
  z.object({ kind: z.literal('checking'), round: roundSchema }),
  z.object({ kind: z.literal('result'), round: roundSchema, verdict: verdictSchema }),
]);
export type RoomPhase = z.infer<typeof phaseSchema>;

export const MOST_STANDINGS = 100;

/** A room of release 1 gives no `id`. */
const standingSchema = z.object({ id: idSchema.optional(), name: nameSchema, wins: countSchema, losses: countSchema });

/** A match that has its players or, in winner stays, a pair of seats. */
const openMatchSchema = z.object({
  key: keySchema,
  players: listOf(idSchema.nullable(), LIMITS.entrants),
  wins: pairOf(countSchema),
  race: z.boolean(),
  playing: z.boolean(),
});
export type OpenMatch = z.infer<typeof openMatchSchema>;

/** `open` is winner stays. Any other format gathers its entrants in the queue, runs, and is finished. */
const PROGRESS = ['open', 'gathering', 'running', 'finished'] as const;
export type Progress = (typeof PROGRESS)[number];

/** What a member is told of the room. `seats`, `wins` and `phase` are those of the match that it is in or watches. */
export const roomSchema = z.object({
  /** The member who sets the options. */
  host: idSchema.nullable(),
  /** Whether the room runs in its host's app, and so closes when the host goes. */
  owned: z.boolean(),
  options: optionsSchema,
  locked: z.boolean(),
  browsers: z.boolean(),
  /** In the order of their arrival. */
  members: listOf(memberSchema, LIMITS.members),
  seats: pairOf(idSchema.nullable()),
  queue: listOf(idSchema, LIMITS.members),
  wins: pairOf(countSchema),
  /** Series won and lost, the best first. */
  standings: listOf(standingSchema, MOST_STANDINGS),
  phase: phaseSchema,
  // A room of release 1 has none of the rest.
  revision: z.int().optional(),
  id: roomIdSchema.optional(),
  /** The member in whose app the room runs. It may have handed the host's role to another. */
  owner: idSchema.nullable().optional(),
  /** Told to the host alone. */
  pin: z.string().max(LIMITS.pinLength).optional(),
  /** Until the next round: the latest series was ended by a player's going, and not by its wins. */
  seriesEnd: z.object({ gone: nameSchema, winner: nameSchema.nullable() }).optional(),
  progress: z.enum(PROGRESS).optional(),
  /** The event starts by itself once so many are in the queue. */
  startsAt: idSchema.optional(),
  matches: listOf(openMatchSchema, LIMITS.entrants).optional(),
  /** The matches that wait for the host. */
  held: listOf(keySchema, LIMITS.results).optional(),
  /** The match that `phase` belongs to. */
  shown: keySchema.optional(),
  /** The match that the member has asked to watch. */
  watching: keySchema.optional(),
  /** The match that the host has put on the screens. */
  featured: keySchema.optional(),
  /** Told to screens alone: where friends can join, the likeliest first. */
  addresses: listOf(z.string().max(100), 32).optional(),
});
export type Room = z.infer<typeof roomSchema>;

export function memberOf(room: Room, id: number | null): Member | null {
  return room.members.find((member) => member.id === id) ?? null;
}

export function seatOf(room: Room, id: number): Seat | null {
  return findSeat((seat) => room.seats[seat] === id);
}

export function seatsKey(pair: number): string {
  return `seats-${pair + 1}`;
}

/** A room of release 1 has one pair of seats. */
export function matchesOf(room: Room): OpenMatch[] {
  const { seats: players, wins } = room;
  return room.matches ?? [{ key: seatsKey(0), players, wins, race: false, playing: !isBetweenGames(room) }];
}

export function openMatchOf(room: Room, id: number): OpenMatch | undefined {
  return matchesOf(room).find(({ players }) => players.includes(id));
}

export function isHeld({ held = [] }: Pick<Room, 'held'>, key: string): boolean {
  return held.includes(key) || held.includes(ALL_MATCHES);
}

export function ownerOf(room: Room): number | null {
  return room.owner ?? (room.owned ? room.host : null);
}

/** The host may free the seat of a player who is away. With no host there, its opponent may after two minutes, or anyone if that is away too. */
export function mayRelease(room: Room, asker: number, player: number | null): boolean {
  const member = memberOf(room, player);
  const match = member && openMatchOf(room, member.id);
  if (!room.revision || !match || match.playing || match.race || member.connected) return false;
  if (memberOf(room, room.host)?.connected) return room.host === asker;
  const opponent = memberOf(room, match.players.find((id) => id !== player) ?? null);
  return Boolean(member.longAway) && (opponent?.id === asker || !opponent?.connected || opponent.cpu);
}

export function playerSeat({ players }: Round, id: number): Seat | null {
  return findSeat((seat) => players[seat].id === id);
}

export function roundOf({ phase }: Room): Round | null {
  return phase.kind === 'lobby' ? null : phase.round;
}

export function isBetweenGames({ phase }: Room): boolean {
  return phase.kind === 'lobby' || phase.kind === 'result';
}
