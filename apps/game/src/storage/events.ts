import { dateSchema, eventSchema, listOf, roomIdSchema } from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './file/stored-file';

const pastEventSchema = z.object({ room: roomIdSchema, date: dateSchema, event: eventSchema });
/** A finished event. `roundPrefix` finds its replays. */
export type PastEvent = z.infer<typeof pastEventSchema>;

/** The latest first. */
export const EVENTS_FORMAT: FileFormat<{ events: PastEvent[] }> = {
  name: 'events.json',
  version: 1,
  schema: z.object({ events: listOf(pastEventSchema, MOST_ENTRIES) }),
  defaults: { events: [] },
};

/** The common prefix of the ids of a round's replays. */
export function roundPrefix(room: string, round: number): string {
  return `${room}-${round}-`;
}
