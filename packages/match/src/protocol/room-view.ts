import { z } from 'zod';
import { countSchema, resultSchema, setupSchema } from './game-schemas';
import { LIMITS } from './limits';
import { nameSchema } from './names';
import { optionsSchema } from './options';
import { findSeat, pairOf, type Seat, seatSchema } from './seat';

export const idSchema = z.int().min(1);

const memberSchema = z.object({
  id: idSchema,
  name: nameSchema,
  connected: z.boolean(),
  ready: z.boolean(),
  cpu: z.boolean(),
});
export type Member = z.infer<typeof memberSchema>;

/** One game of a series. It names its own players, since the seats may change while its result is still on show. */
const roundSchema = z.object({
  /** Never used twice in a room, so that a message about an earlier game cannot touch this one. */
  id: idSchema,
  players: pairOf(z.object({ id: idSchema, name: nameSchema, setup: setupSchema })),
  attacks: z.boolean(),
  firstTo: idSchema,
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
  eitherMayResume: z.boolean(),
  /** Nobody chose it: a pad was unplugged, for example. */
  interrupted: z.boolean().optional(),
  /** The seconds until play goes on, once someone has resumed. */
  count: countSchema.nullable(),
});

const phaseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lobby'), aborted: z.boolean() }),
  z.object({ kind: z.literal('countdown'), round: roundSchema, count: countSchema }),
  z.object({
    kind: z.literal('playing'),
    round: roundSchema,
    pause: pauseSchema.nullable(),
    pausesLeft: pairOf(countSchema),
  }),
  /** The game is decided, unless a recording says otherwise. */
  z.object({ kind: z.literal('checking'), round: roundSchema }),
  z.object({ kind: z.literal('result'), round: roundSchema, verdict: verdictSchema }),
]);
export type RoomPhase = z.infer<typeof phaseSchema>;

export const MOST_STANDINGS = 100;

/** A room of release 1 gives no `id`. */
const standingSchema = z.object({ id: idSchema.optional(), name: nameSchema, wins: countSchema, losses: countSchema });

/** What a member is told of the room. */
export const roomSchema = z.object({
  /** The member who sets the options. */
  host: idSchema.nullable(),
  /** Whether the room runs in its host's app, and so closes when the host goes. */
  owned: z.boolean(),
  options: optionsSchema,
  locked: z.boolean(),
  browsers: z.boolean(),
  /** In the order of their arrival. */
  members: z.array(memberSchema).max(LIMITS.connections),
  seats: pairOf(idSchema.nullable()),
  queue: z.array(idSchema).max(LIMITS.connections),
  wins: pairOf(countSchema),
  /** Series won and lost, the best first. */
  standings: z.array(standingSchema).max(MOST_STANDINGS),
  phase: phaseSchema,
});
export type Room = z.infer<typeof roomSchema>;

export function memberOf(room: Room, id: number | null): Member | null {
  return room.members.find((member) => member.id === id) ?? null;
}

export function seatOf(room: Room, id: number): Seat | null {
  return findSeat((seat) => room.seats[seat] === id);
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
