import { z } from 'zod';
import { eventSchema, MOST_ROUNDS } from '../protocol/event';
import { countSchema, listOf, seedSchema } from '../protocol/game-schemas';
import { LIMITS } from '../protocol/limits';
import { parseJson, pinSchema } from '../protocol/messages';
import { nameSchema } from '../protocol/names';
import { handicapSchema, optionsSchema, winsSchema } from '../protocol/options';
import { idSchema, keySchema, type Player, playerSchema, roomIdSchema, roomSchema } from '../protocol/room-view';
import { isSeveral, pairOf } from '../protocol/seat';
import { endMatch } from './match';
import { createRoom, findMember, isRunning, type RoomState } from './state';

const FORMAT = 'longbar-room';
export const SAVED_ROOM_VERSION = 1;
/** A crash may come before a new id is saved, so a restored room skips those that may have been given out. */
const UNSAVED_IDS = 100;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const formerSchema = z.object({ id: idSchema, token: z.string(), lastResult: roomSchema.shape.phase.optional() });

const memberSchema = formerSchema.extend({
  name: nameSchema,
  cpu: z.boolean(),
  screen: z.boolean(),
  legacy: z.boolean(),
  declined: z.boolean(),
  inBrowser: z.boolean(),
  handicap: handicapSchema.optional(),
});
const matchSchema = z.object({
  key: keySchema,
  race: z.boolean(),
  players: listOf(playerSchema, LIMITS.entrants).refine(isSeveral<Player>),
  wins: pairOf(countSchema),
  firstTo: winsSchema.nullable(),
  draws: countSchema,
  rounds: listOf(idSchema, MOST_ROUNDS),
  seed: seedSchema.nullable(),
});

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
  members: listOf(memberSchema, LIMITS.connections),
  departed: listOf(formerSchema, LIMITS.departed),
  lastId: countSchema,
  lineup: z.object({ pairs: listOf(roomSchema.shape.seats, LIMITS.entrants / 2), queue: roomSchema.shape.queue }),
  matches: listOf(matchSchema, LIMITS.entrants),
  event: eventSchema,
  startsAt: idSchema.nullable(),
  held: listOf(keySchema, LIMITS.results),
  featured: keySchema.nullable(),
  /** Whose rounds were being played. */
  playing: listOf(idSchema, LIMITS.entrants),
});

function hasNoRepeats(ids: readonly number[]): boolean {
  return new Set(ids).size === ids.length;
}

const savedSchema = fieldsSchema
  .refine(
    ({ members, lineup, playing }) => {
      const placed = [...lineup.pairs.flat().filter((id) => id !== null), ...lineup.queue];
      // A player who has left a running round keeps its seat until the verdict.
      return (
        hasNoRepeats(placed) && placed.every((id) => members.some((member) => member.id === id) || playing.includes(id))
      );
    },
    { path: ['lineup'] },
  )
  .refine(({ matches }) => hasNoRepeats(matches.flatMap(({ players }) => players.map(({ id }) => id))), {
    path: ['matches'],
  })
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

/** The fields that a schema names. Parsing would do the same, but would hold up the relaying of a full room. */
function only({ shape }: z.ZodObject, value: object): object {
  return Object.fromEntries(Object.entries(value).filter(([key]) => key in shape));
}

export function formatRoom(state: RoomState): string {
  const open = state.matches.filter(({ over }) => !over);
  const saved = only(fieldsSchema, {
    ...state,
    members: state.members.map((member) => only(memberSchema, member)),
    matches: open.map((match) => only(matchSchema, match)),
    playing: open.filter(isRunning).flatMap(({ players }) => players.map(({ id }) => id)),
  });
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
    matches: saved.matches.map((match) => ({ ...match, round: null, idleSince: 0, over: false })),
    lastId: saved.lastId + UNSAVED_IDS,
    stopped: playing.length > 0 ? { broken: true, players: playing } : null,
  };
  for (const match of state.matches) {
    if (!match.players.every(({ id }) => findMember(state, id))) endMatch(state, match, null);
  }
  return state;
}
