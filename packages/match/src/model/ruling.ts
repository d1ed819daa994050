import { z } from 'zod';
import { countSchema, idSchema, listOf } from './game-schemas';
import { LIMITS } from './limits';
import { keySchema } from './match';
import { nameSchema } from './names';
import { pairOf } from './seat';
import { cutSchema } from './window';

/** What the host decides about an event. The room answers each ruling. */
export const rulingSchema = z.discriminatedUnion('type', [
  /** `new` puts a finished event's entrants back in the queue. */
  z.object({ type: z.literal('event'), action: z.enum(['start', 'end', 'new']) }),
  /** Moves a member to an index of the queue or, until anything has been played, of the seeds. */
  z.object({ type: z.literal('order'), member: idSchema, to: countSchema }),
  /** Puts a member into the queue or, once it runs, the event; or takes the member out. */
  z.object({ type: z.literal('enter'), member: idSchema, entered: z.boolean() }),
  /** In winner stays, `match` says on which seats. */
  z.object({ type: z.literal('pair'), players: pairOf(idSchema), match: keySchema.optional() }),
  z.object({ type: z.literal('hold'), match: keySchema, held: z.boolean() }),
  /** Starts a match without waiting for its players to be ready. */
  z.object({ type: z.literal('start'), match: keySchema }),
  /** A walkover or a correction: for each place, the best first, those who share it. `null` strikes the result. */
  z.object({
    type: z.literal('result'),
    match: keySchema,
    places: listOf(listOf(idSchema, LIMITS.entrants), LIMITS.entrants).nullable(),
  }),
  /** Takes back the latest `result` for a match. */
  z.object({ type: z.literal('undo'), match: keySchema }),
  /** Ends a qualifying window early. After `close` the running games may be finished, and `stop` ends them too. */
  z.object({ type: z.literal('window'), action: z.enum(['close', 'stop']) }),
  /** Takes the game of a round out of the window's ranking, or puts it back. */
  z.object({ type: z.literal('strike'), round: idSchema, struck: z.boolean() }),
  /** Confirms the seeds of a window that has closed, with so many going on. */
  z.object({ type: z.literal('seeds'), cut: cutSchema }),
  /** The whole roster. A name that it no longer has is forgotten, unless that person has checked in. */
  z.object({ type: z.literal('roster'), names: listOf(nameSchema, LIMITS.roster) }),
  /** Makes a member's device a station with so many seats or, with none, gives it back. */
  z.object({ type: z.literal('lend'), member: idSchema, seats: z.int().min(0).max(LIMITS.stationSeats) }),
  /** Answers a member who says that it is someone who is away. */
  z.object({ type: z.literal('consent'), member: idSchema, to: idSchema, granted: z.boolean() }),
]);
export type Ruling = z.infer<typeof rulingSchema>;
export type RulingOf<Type extends Ruling['type']> = Extract<Ruling, { type: Type }>;

const TYPES: readonly string[] = rulingSchema.options.map(({ shape }) => shape.type.value);

export function isRuling(message: { type: string }): message is Ruling {
  return TYPES.includes(message.type);
}

/**
 * `unfit`: the ruling does not fit the event as it now is. `too-old`: a stand-in may not change that result.
 * `few-seats`: in a race everyone plays at once, and the stations cannot seat all who have no device.
 */
export const RULING_FAULTS = ['unfit', 'too-old', 'not-host', 'few-seats', 'room-full'] as const;
export type RulingFault = (typeof RULING_FAULTS)[number];
