import { z } from 'zod';
import { eventSchema } from './event';
import { countSchema, listOf, recordingSchema, resultSchema, snapshotSchema } from './game-schemas';
import { LIMITS } from './limits';
import { nameSchema } from './names';
import { handicapSchema, optionsSchema } from './options';
import { liveScoreSchema } from './rivals';
import { idSchema, keySchema, REASONS, roomSchema } from './room-view';
import { pairOf, seatSchema } from './seat';

const secretSchema = z.string().max(200);
export const pinSchema = z.string().min(1).max(LIMITS.pinLength);

/** The part of a hello that no version may change. */
export const greetingSchema = z.object({ type: z.literal('hello'), protocol: z.int() });

const helloSchema = greetingSchema.extend({
  name: nameSchema,
  pin: secretSchema.optional(),
  /** From an earlier welcome: takes that place back. */
  token: secretSchema.optional(),
  /**
   * From an earlier client of the same player. It takes that member's place if the member has no link, or if the page has
   * `reloaded`. If the member has left, the newcomer gets its id, and so its standing.
   */
  formerToken: secretSchema.optional(),
  reloaded: z.boolean().optional(),
  /** With `formerToken`: the round in which the earlier client's game can go on. Any other game of its own is lost. */
  resumes: idSchema.optional(),
  away: z.boolean().optional(),
  revision: z.int().optional(),
  /** The room's key, which only the app that opened it has. */
  key: secretSchema.optional(),
  cpu: z.boolean().optional(),
  /** It only shows the room to an audience, and is never listed, seated or made host. */
  screen: z.boolean().optional(),
});
export type Hello = z.infer<typeof helloSchema>;

/** How many snapshots have arrived on this link. It is also the heartbeat. */
const ackSchema = z.object({ type: z.literal('ack'), received: countSchema });
export type Ack = z.infer<typeof ackSchema>;

const gameIdSchema = z.string().max(80);

/** Passed on to the other members, so that a player who missed a verdict can learn it from its opponent. */
const historySchema = z.object({
  type: z.literal('history'),
  /** Games that the sender has as unfinished. */
  unfinished: listOf(gameIdSchema, LIMITS.historyGames),
  /** How such games ended for the one who asked, with its own score first. */
  settled: listOf(
    z.object({
      id: gameIdSchema,
      outcome: z.enum(['won', 'lost', 'drawn']),
      reason: z.enum(REASONS),
      scores: pairOf(countSchema),
    }),
    LIMITS.historyGames,
  ),
});
export type HistoryMessage = z.infer<typeof historySchema>;

/** What the host does to run an event. All need a room that names its revision. */
const organiserSchema = z.discriminatedUnion('type', [
  /** `new` forgets the event, and puts its entrants back in the queue. */
  z.object({ type: z.literal('event'), action: z.enum(['start', 'end', 'new']) }),
  /** Moves a member to an index of the queue or, until anything has been played, of the seeds. */
  z.object({ type: z.literal('order'), member: idSchema, to: countSchema }),
  /** Puts a member into the queue or, once it runs, the event; or takes it out. */
  z.object({ type: z.literal('enter'), member: idSchema, entered: z.boolean() }),
  /** In winner stays, `match` says on which seats. */
  z.object({ type: z.literal('pair'), players: pairOf(idSchema), match: keySchema.optional() }),
  z.object({ type: z.literal('hold'), match: keySchema, held: z.boolean() }),
  /** Does not wait for its players to be ready. */
  z.object({ type: z.literal('start'), match: keySchema }),
  /** A walkover or a correction: the players, the best first. `null` has the match played again. */
  z.object({ type: z.literal('result'), match: keySchema, places: listOf(idSchema, LIMITS.entrants).nullable() }),
  z.object({ type: z.literal('handicap'), member: idSchema, handicap: handicapSchema }),
  z.object({ type: z.literal('feature'), match: keySchema.nullable() }),
]);
export type OrganiserCommand = z.infer<typeof organiserSchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  helloSchema,
  ackSchema,
  z.object({ type: z.literal('leave') }),
  /** `options` are those that the sender saw, which `RoomClient` fills in: nobody is ready for a change still on its way. */
  z.object({ type: z.literal('ready'), ready: z.boolean(), options: optionsSchema.optional() }),
  /** Wanting to play takes a free seat or joins the queue; not wanting to gives either up. */
  z.object({ type: z.literal('seat'), wanted: z.boolean() }),
  z.object({ type: z.literal('snapshot'), round: idSchema, snapshot: snapshotSchema }),
  /** Ends the sender's game. To end one that is neither over nor decided is to concede it, whatever `conceded` says. */
  z.object({
    type: z.literal('finish'),
    round: idSchema,
    snapshot: snapshotSchema,
    recording: recordingSchema.omit({ setup: true }),
    conceded: z.boolean().optional(),
  }),
  z.object({ type: z.literal('pause'), round: idSchema }),
  /** A pause that no player chose, and that costs none. Only a room that has all its players at one machine grants it. */
  z.object({ type: z.literal('interrupt'), round: idSchema }),
  z.object({ type: z.literal('resume'), round: idSchema }),
  z.object({ type: z.literal('abort'), round: idSchema }),
  z.object({ type: z.literal('options'), options: optionsSchema }),
  z.object({ type: z.literal('pin'), pin: pinSchema.nullable() }),
  z.object({ type: z.literal('browsers'), allowed: z.boolean() }),
  z.object({ type: z.literal('remove'), member: idSchema }),
  // These need a room that names its revision.
  historySchema,
  z.object({ type: z.literal('away'), away: z.boolean() }),
  z.object({ type: z.literal('release'), member: idSchema }),
  z.object({ type: z.literal('host'), member: idSchema }),
  z.object({ type: z.literal('watch'), match: keySchema.nullable() }),
  /** The host or the owner asks for the replays of a round that has its verdict. */
  z.object({ type: z.literal('replays'), round: idSchema }),
  ...organiserSchema.options,
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
export type ClientMessageOf<Type extends ClientMessage['type']> = Extract<ClientMessage, { type: Type }>;

export const REFUSALS = [
  'version',
  'pin-needed',
  'wrong-pin',
  'wait-for-pin',
  'full',
  'no-browsers',
  'no-hello',
  'malformed',
  'too-large',
  'too-fast',
  'removed',
  'expired',
  'replaced',
  'closed',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** The last message on a link. No version may change the form of a `version` refusal. */
const refusedSchema = z.object({
  type: z.literal('refused'),
  reason: z.enum(REFUSALS),
  /** With `version`: the room's; or one more, to tell release 1 that it must update to play these games. */
  protocol: z.int().optional(),
  /** With `wait-for-pin`: how long. */
  seconds: countSchema.optional(),
  /** With `closed`: the room is saved, and may open again. */
  saved: z.boolean().optional(),
});
export type Refused = z.infer<typeof refusedSchema>;

export const hostMessageSchema = z.discriminatedUnion('type', [
  refusedSchema,
  ackSchema,
  historySchema,
  z.object({
    type: z.literal('welcome'),
    id: idSchema,
    token: secretSchema,
    room: roomSchema,
    /** How the member's latest game ended, in case the room moved on while it was away. */
    lastResult: roomSchema.shape.phase.optional(),
    /** The milliseconds for which the games on show have run. */
    played: z.number().optional(),
  }),
  z.object({ type: z.literal('room'), room: roomSchema }),
  z.object({ type: z.literal('snapshot'), round: idSchema, seat: seatSchema, snapshot: snapshotSchema }),
  /** A recording that the room has checked, sent ahead of the verdict. */
  z.object({ type: z.literal('recording'), round: idSchema, seat: seatSchema, recording: recordingSchema }),
  // These go only to a client that names its revision.
  z.object({ type: z.literal('event'), event: eventSchema }),
  /** A snapshot of a race. `racer` is an index into the round's `racers`. */
  z.object({ type: z.literal('well'), round: idSchema, racer: countSchema, snapshot: snapshotSchema }),
  /** Of every running game. Those of a race come in their order. */
  z.object({ type: z.literal('scores'), scores: listOf(liveScoreSchema, LIMITS.entrants) }),
  /** The checked games of a match of two, or of one `racer`, who is named by its id. */
  z.object({
    type: z.literal('replay'),
    round: idSchema,
    racer: idSchema.optional(),
    players: listOf(z.object({ name: nameSchema, recording: recordingSchema, result: resultSchema }), 2),
    winner: seatSchema.nullable(),
  }),
]);
export type HostMessage = z.infer<typeof hostMessageSchema>;
export type HostMessageOf<Type extends HostMessage['type']> = Extract<HostMessage, { type: Type }>;

/** `undefined` for text that is not JSON, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
