import { z } from 'zod';
import { roomIdSchema } from '../model/event';
import { countSchema, idSchema, levelSchema, listOf, recordingSchema, snapshotSchema } from '../model/game-schemas';
import { handicapSchema } from '../model/handicap';
import { LIMITS } from '../model/limits';
import { keySchema } from '../model/match';
import { nameSchema } from '../model/names';
import { optionsSchema, pinSchema } from '../model/options';
import { parSchema } from '../model/party';
import { carriedControlsSchema, lookSchema, personIdSchema } from '../model/person';
import { RULING_FAULTS, rulingSchema } from '../model/ruling';
import { seatSchema } from '../model/seat';
import { keptVerdictSchema } from '../model/verdict';
import { replaySchema } from '../replay/replay';
import { eventChangeSchema } from './event-changes';
import { liveScoreSchema } from './rivals';
import { roomSchema } from './view';

const secretSchema = z.string().max(200);

/** The part of a hello that no version may change. */
export const greetingSchema = z.object({ type: z.literal('hello'), protocol: z.int() });

/** What a device says of a person, on joining and after each change. */
const detailsSchema = z.object({
  name: nameSchema,
  look: lookSchema.optional(),
  controls: carriedControlsSchema.optional(),
});
export type Details = z.infer<typeof detailsSchema>;

const helloSchema = greetingSchema.extend({
  ...detailsSchema.shape,
  person: personIdSchema.optional(),
  /** The par from the person's earlier party games. The room keeps it up to date from here on. */
  par: parSchema.nullish(),
  /** A secret that all the clients of one page share. It is new with each page, and so tells a second tab from the first. */
  device: secretSchema.min(1).optional(),
  /** Joins nobody: the room answers with its `identity`, so that the real hello can bring the token for that room. */
  asksIdentity: z.boolean().optional(),
  /** From a station: this link plays for the member who is called to it. */
  guest: idSchema.optional(),
  pin: secretSchema.optional(),
  /** From an earlier welcome: takes that place back. */
  token: secretSchema.optional(),
  /**
   * The token of an earlier client of the same person, whose place the newcomer takes over. If the member has left, the
   * newcomer gets its id, and so its standing.
   */
  formerToken: secretSchema.optional(),
  /** With `formerToken`: the round in which the earlier client's game can go on. Any other game of its own is lost. */
  resumes: idSchema.optional(),
  away: z.boolean().optional(),
  /** The room's key, which only the app that opened the room has, or the key in an organiser's link. */
  key: secretSchema.optional(),
  cpu: z.boolean().optional(),
  /** A screen only shows the room to an audience, and is never listed, seated or made host. */
  screen: z.boolean().optional(),
  /** From a screen: how many matches it shows at once, if more than one. */
  matches: z.int().min(1).max(LIMITS.matchesOnScreen).optional(),
});
export type Hello = z.infer<typeof helloSchema>;

/** How many snapshots have arrived on this link. An `ack` is also the heartbeat. */
const ackSchema = z.object({ type: z.literal('ack'), received: countSchema });
export type Ack = z.infer<typeof ackSchema>;

/** The messages that change the room. `room/commands.ts` says who may send each. */
const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('leave') }),
  detailsSchema.partial().extend({ type: z.literal('details') }),
  /** The sender says that it is this member, who is away or on the roster. With `null` it is someone new. */
  z.object({ type: z.literal('claim'), member: idSchema.nullable() }),
  /** From a station: someone with no device wants to play. */
  z.object({ type: z.literal('check-in'), member: idSchema }),
  z.object({ type: z.literal('away'), away: z.boolean() }),
  /** `options` are those that the sender saw, which `RoomClient` fills in: nobody is ready for a change still on its way. */
  z.object({ type: z.literal('ready'), ready: z.boolean(), options: optionsSchema.optional() }),
  /** Starts the sender's next game of a qualifying window, as soon as its last one has been checked. */
  z.object({ type: z.literal('attempt'), level: levelSchema }),
  /** Wanting to play takes a free seat or joins the queue; not wanting to gives either up. */
  z.object({ type: z.literal('seat'), wanted: z.boolean() }),
  /** The start level of the next game of the sender's match, if it is the sender's turn to pick. */
  z.object({ type: z.literal('level'), level: levelSchema }),
  /** Asks for a friendly, or ends it. A station may speak for a `member` who has no device. */
  z.object({ type: z.literal('friendly'), wanted: z.boolean(), member: idSchema.optional() }),
  z.object({ type: z.literal('watch'), match: keySchema.nullable() }),
  z.object({ type: z.literal('release'), member: idSchema }),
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
  /** The sender's machine has stood still, and its game loses so many milliseconds by it. The room answers with `clock`. */
  z.object({ type: z.literal('stood'), round: idSchema, lost: countSchema }),
  z.object({ type: z.literal('abort'), round: idSchema }),
  z.object({ type: z.literal('options'), options: optionsSchema }),
  z.object({ type: z.literal('pin'), pin: pinSchema.nullable() }),
  z.object({ type: z.literal('browsers'), allowed: z.boolean() }),
  z.object({ type: z.literal('remove'), member: idSchema }),
  z.object({ type: z.literal('host'), member: idSchema }),
  ...rulingSchema.options,
  z.object({ type: z.literal('handicap'), member: idSchema, handicap: handicapSchema }),
  z.object({ type: z.literal('feature'), match: keySchema.nullable() }),
]);
export type Command = z.infer<typeof commandSchema>;

/** Names the replay of a round of two, or of one `racer` of a race. */
const keptGameSchema = z.object({ round: idSchema, racer: idSchema.optional() });
export type KeptGame = z.infer<typeof keptGameSchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  helloSchema,
  ackSchema,
  z.object({ type: z.literal('snapshot'), round: idSchema, snapshot: snapshotSchema }),
  /** Asks how rounds ended whose end the member missed. */
  z.object({ type: z.literal('verdicts'), rounds: listOf(idSchema, LIMITS.verdictsAsked) }),
  z.object({ type: z.literal('replay'), game: keptGameSchema }),
  ...commandSchema.options,
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
export type ClientMessageOf<Type extends ClientMessage['type']> = Extract<ClientMessage, { type: Type }>;

const REFUSALS = [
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
  'at-station',
  'closed',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** The last message on a link. No version may change the form of a `version` refusal. */
const refusedSchema = z.object({
  type: z.literal('refused'),
  reason: z.enum(REFUSALS),
  /** With `version`: the room's protocol. */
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
  z.object({ type: z.literal('identity'), room: roomIdSchema }),
  /** A change of the event takes effect with the `welcome` or the `room` that follows it. */
  z.object({ type: z.literal('event'), change: eventChangeSchema }),
  /** `played` is the milliseconds for which the round on show has run. */
  z.object({ type: z.literal('welcome'), id: idSchema, token: secretSchema, room: roomSchema, played: z.number() }),
  z.object({ type: z.literal('room'), room: roomSchema }),
  /** `player` is an index into the round's players. */
  z.object({ type: z.literal('snapshot'), round: idSchema, player: countSchema, snapshot: snapshotSchema }),
  /** The figures of every running game. A race's come in the order of their places. */
  z.object({
    type: z.literal('scores'),
    scores: listOf(liveScoreSchema, LIMITS.entrants),
    /** Only while a qualifying window is open. */
    secondsLeft: countSchema.optional(),
  }),
  /** A recording that the room has checked, sent ahead of the verdict on a round of two. */
  z.object({ type: z.literal('recording'), round: idSchema, player: seatSchema, recording: recordingSchema }),
  /** `voided` rounds count for nobody. A round that is still running is in neither list. */
  z.object({
    type: z.literal('verdicts'),
    verdicts: listOf(keptVerdictSchema, LIMITS.verdictsAsked),
    voided: listOf(idSchema, LIMITS.verdictsAsked),
  }),
  /** `null` if the room has no such replay. */
  z.object({ type: z.literal('replay'), game: keptGameSchema, replay: replaySchema.nullable() }),
  /** The answer to the oldest ruling on this link that has had none. */
  z.object({ type: z.literal('ruled'), fault: z.enum(RULING_FAULTS).nullable() }),
  /** The milliseconds for which a round has run. */
  z.object({ type: z.literal('clock'), round: idSchema, played: z.number() }),
  /** Tells the host that an app with an older protocol was refused. Such an app cannot tell its player of the link. */
  z.object({ type: z.literal('outdated') }),
]);
export type HostMessage = z.infer<typeof hostMessageSchema>;
export type HostMessageOf<Type extends HostMessage['type']> = Extract<HostMessage, { type: Type }>;
