import { dateSchema, eventSchema, listOf, roomIdSchema } from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './file/stored-file';

const pastEventSchema = z.object({ room: roomIdSchema, date: dateSchema, event: eventSchema });
/** An event as it ended, or as far as it came. `roundPrefix` finds its replays. */
export type PastEvent = z.infer<typeof pastEventSchema>;

/** The latest first. */
export const EVENTS_FORMAT: FileFormat<{ events: PastEvent[] }> = {
  name: 'events.json',
  // Version 1 has fewer kinds of result, and the same schema reads it.
  version: 2,
  schema: z.object({ events: listOf(pastEventSchema, MOST_ENTRIES) }),
  defaults: { events: [] },
};
