import { dateSchema, eventSchema, listOf, roomIdSchema } from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './stored-file';

const pastEventSchema = z.object({ room: roomIdSchema, date: dateSchema, event: eventSchema });
/** An event that was played to its end. The ids of its replays start with the room's id and a round's. */
export type PastEvent = z.infer<typeof pastEventSchema>;

/** The latest first. */
export const EVENTS_FORMAT: FileFormat<{ events: PastEvent[] }> = {
  name: 'events.json',
  version: 1,
  schema: z.object({ events: listOf(pastEventSchema, MOST_ENTRIES) }),
  defaults: { events: [] },
};

/** What the ids of all of a round's replays start with. */
export function roundPrefix(room: string, round: number): string {
  return `${room}-${round}-`;
}
