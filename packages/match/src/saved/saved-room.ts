import { z } from 'zod';
import { entrantSchema, eventSchema, roomIdSchema, standInSchema } from '../model/event';
import { countSchema, idSchema, listOf } from '../model/game-schemas';
import { handicapSchema } from '../model/handicap';
import { parseJson } from '../model/json';
import { LIMITS } from '../model/limits';
import { keySchema, matchOf, matchSchema } from '../model/match';
import { optionsSchema, pinSchema } from '../model/options';
import { parSchema } from '../model/party';
import { carriedControlsSchema, lookSchema, personIdSchema, stationSchema } from '../model/person';
import { keptVerdictSchema } from '../model/verdict';
import { version1Schema } from './version-1';

const FORMAT = 'longbar-room';
export const SAVED_ROOM_VERSION = 2;

/** A person, CPU or screen in the room. A member outlives any one link, and any one device. */
const memberSchema = entrantSchema.extend({
  /** `null` until a name on the roster has been picked on a device. */
  token: z.string().nullable(),
  /** The secret of the page that plays for the member. `null` for someone with no device of their own. */
  device: z.string().nullable(),
  person: personIdSchema.nullable(),
  /** The name that the device last gave. The member's own may have a number after it, or be the roster's. */
  given: z.string(),
  look: lookSchema,
  controls: carriedControlsSchema.nullable(),
  listed: z.boolean(),
  arriving: z.boolean(),
  kind: z.enum(['person', 'cpu', 'screen']),
  inBrowser: z.boolean(),
  /** The member has chosen to watch, or has not checked in, and so is not put in the queue when an event gathers. */
  declined: z.boolean(),
  handicap: handicapSchema,
  par: parSchema.nullable(),
});
export type SavedMember = z.infer<typeof memberSchema>;

function hasNoRepeats(ids: readonly (number | null)[]): boolean {
  return new Set(ids.filter(Boolean)).size === ids.filter(Boolean).length;
}

/** The part of a room's state that outlives its process. Only a window's clock changes while a round is played. */
const savedSchema = z
  .object({
    /** Starts each of this room's tokens, which tells an expired token from another room's. */
    id: roomIdSchema,
    /** Whoever joins with the key becomes the owner, and the room closes when the owner leaves. */
    key: z.string().nullable(),
    owner: idSchema.nullable(),
    /** In a room with no owner: the secret of the organiser's link, and the member who last came by that link. */
    organiserKey: z.string().nullable(),
    organiser: idSchema.nullable(),
    host: idSchema.nullable(),
    standIn: standInSchema.nullable(),
    options: optionsSchema,
    pin: pinSchema.nullable(),
    /** The PIN that the room was opened with. */
    firstPin: pinSchema.nullable(),
    browsers: z.boolean(),
    members: listOf(memberSchema, LIMITS.connections),
    /** Former members, who get their id and standing back if they join again. */
    departed: listOf(memberSchema.pick({ id: true, name: true, token: true, person: true }), LIMITS.departed),
    /** The names in the roster's file when it was last read. */
    fileRoster: listOf(z.string(), LIMITS.roster),
    lastId: countSchema,
    /** Who waits for a seat, or for the next event. */
    queue: listOf(idSchema, LIMITS.members),
    stations: listOf(stationSchema, LIMITS.members),
    matches: listOf(matchSchema, LIMITS.entrants),
    /** Until another format starts, the event is one of winner stays. */
    event: eventSchema,
    /** How many rounds the tournament has started, which says how far a typed seed has moved on. */
    dealt: countSchema,
    /** Nothing is played until so many are in the queue, and then the event starts by itself. */
    startsAt: idSchema.nullable(),
    /** The event has started by itself, and so does not wait for the host to confirm its seeds. */
    unattended: z.boolean().default(false),
    /** The milliseconds for which the event's qualifying window had been open when they were last noted. */
    windowUsed: z.number().min(0).default(0),
    /** The keys of the matches that wait for the host, and of the match that the host has put on the screens. */
    held: listOf(keySchema, LIMITS.results),
    featured: keySchema.nullable(),
    /** The list is whole for the rounds after `verdictsAfter`. Version 1 kept only each member's latest. */
    verdicts: listOf(keptVerdictSchema, LIMITS.results),
    verdictsAfter: countSchema,
  })
  .refine(
    (saved) => {
      const placed = [...saved.event.seats.flat(), ...saved.queue];
      // A player who has left a running round keeps its seat until the verdict.
      const isHere = (id: number): unknown =>
        saved.members.some((each) => each.id === id) || matchOf(saved, id)?.playing;
      return hasNoRepeats(placed) && placed.every((id) => id === null || isHere(id));
    },
    { path: ['queue'] },
  )
  .refine(({ matches }) => hasNoRepeats(matches.flatMap(({ players }) => players)), { path: ['matches'] })
  .refine(
    ({ event: { plan, entrants } }) =>
      hasNoRepeats(entrants.map(({ id }) => id)) &&
      (plan.format === 'winner-stays' || entrants.length <= LIMITS.entrants),
    { path: ['event', 'entrants'] },
  );
export type SavedRoom = z.infer<typeof savedSchema>;

export type SavedRoomFault =
  | { fault: 'not-a-room' }
  | { fault: 'newer'; version: number }
  /** `where` is the path of the first bad value. */
  | { fault: 'damaged'; where: string };

export function formatRoom(saved: SavedRoom): string {
  return `${JSON.stringify({ format: FORMAT, version: SAVED_ROOM_VERSION, ...saved })}\n`;
}

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

export function parseRoom(text: string): { saved: SavedRoom } | SavedRoomFault {
  const json = parseJson(text.trim());
  const header = headerSchema.safeParse(json).data;
  if (!header)
    return json === undefined && text.includes(FORMAT) ? { fault: 'damaged', where: '' } : { fault: 'not-a-room' };
  if (header.version > SAVED_ROOM_VERSION) return { fault: 'newer', version: header.version };
  const { data: saved, error } = (header.version === 1 ? version1Schema.pipe(savedSchema) : savedSchema).safeParse(
    json,
  );
  return saved ? { saved } : { fault: 'damaged', where: error.issues[0]?.path.join('.') ?? '' };
}
