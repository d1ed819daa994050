import { z } from 'zod';
import { countSchema, listOf, seedSchema } from '../protocol/game-schemas';
import { LIMITS } from '../protocol/limits';
import { parseJson, pinSchema } from '../protocol/messages';
import { nameSchema } from '../protocol/names';
import { optionsSchema } from '../protocol/options';
import { idSchema, roomIdSchema, roomSchema } from '../protocol/room-view';
import { pairOf } from '../protocol/seat';
import { endMatch } from './match';
import { createRoom, findMember, isRunning, type RoomState } from './state';

const FORMAT = 'longbar-room';
export const SAVED_ROOM_VERSION = 1;
/** A crash may come before a new id is saved, so a restored room skips those that may have been given out. */
const UNSAVED_IDS = 100;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const playerSchema = z.object({ id: idSchema, name: nameSchema });
const formerSchema = z.object({ id: idSchema, token: z.string(), lastResult: roomSchema.shape.phase.optional() });

/** What of a room outlives its process. It has nothing that changes while a round is played. */
const fieldsSchema = z.object({
  id: roomIdSchema,
  key: z.string().nullable(),
  owner: idSchema.nullable(),
  host: idSchema.nullable(),
  options: optionsSchema,
  pin: pinSchema.nullable(),
  firstPin: pinSchema.nullable(),
  browsers: z.boolean(),
  members: listOf(
    formerSchema.extend({ name: nameSchema, cpu: z.boolean(), inBrowser: z.boolean() }),
    LIMITS.connections,
  ),
  departed: listOf(formerSchema, LIMITS.departed),
  lastId: countSchema,
  lineup: roomSchema.pick({ seats: true, queue: true }),
  matches: listOf(
    z.object({ players: pairOf(playerSchema), wins: pairOf(countSchema), seed: seedSchema.nullable() }),
    LIMITS.connections,
  ),
  results: listOf(z.object({ winner: playerSchema, loser: playerSchema }), LIMITS.results),
  /** Whether a round was being played. */
  playing: z.boolean(),
});

const savedSchema = fieldsSchema.refine(
  ({ members, lineup, matches, playing }) => {
    const isHere = (id: number | null): boolean => id === null || members.some((member) => member.id === id);
    const paired = matches.flatMap(({ players }) => players.map(({ id }) => id));
    // A player who has left a running round keeps its seat until the verdict.
    const seated = lineup.seats.every(
      (id, seat) => (paired[seat] ?? id) === id && (isHere(id) || (playing && paired.length > 0)),
    );
    return seated && lineup.queue.every(isHere);
  },
  { path: ['lineup'] },
);
export type SavedRoom = z.infer<typeof savedSchema>;

export type SavedRoomFault =
  | { fault: 'not-a-room' }
  | { fault: 'newer'; version: number }
  /** `where` is the path of the first bad value. */
  | { fault: 'damaged'; where: string };

export function formatRoom(state: RoomState): string {
  const matches = state.matches.filter(({ over }) => !over);
  const saved = fieldsSchema.parse({ ...state, matches, playing: matches.some(isRunning) });
  return `${JSON.stringify({ format: FORMAT, version: SAVED_ROOM_VERSION, ...saved })}\n`;
}

export function parseRoom(text: string): { saved: SavedRoom } | SavedRoomFault {
  const json = parseJson(text.trim());
  const header = headerSchema.safeParse(json).data;
  if (!header)
    return json === undefined && text.includes(FORMAT) ? { fault: 'damaged', where: '' } : { fault: 'not-a-room' };
  if (header.version > SAVED_ROOM_VERSION) return { fault: 'newer', version: header.version };
  const { data: saved, error } = savedSchema.safeParse(json);
  return saved ? { saved } : { fault: 'damaged', where: error.issues[0]?.path.join('.') ?? '' };
}

/** Everyone is away until they dial in again. A round that was being played counts for nobody, and is played again. */
export function restoreRoom({ playing, ...saved }: SavedRoom): RoomState {
  const state: RoomState = {
    ...createRoom(saved.id, saved),
    ...saved,
    members: saved.members.map((member) => ({ ...member, ready: false, droppedAt: 0, awaySince: 0, longAway: false })),
    matches: saved.matches.map((match) => ({ ...match, round: null, over: false })),
    lastId: saved.lastId + UNSAVED_IDS,
    stopped: playing ? 'broken' : null,
  };
  for (const match of state.matches) {
    if (!match.players.every(({ id }) => findMember(state, id))) endMatch(state, match, null);
  }
  return state;
}
