import { MODES, RULES_KEY, rulesKey } from '@longbar/engine';
import { z } from 'zod';
import { heightSchema, levelSchema } from '../model/game-schemas';
import { nameSchema } from '../model/names';
import { PROTOCOL } from './version';
import { memberOf, type Room } from './view';

/** What a room tells the LAN about itself. */
export const announcementSchema = z.object({
  protocol: z.int(),
  name: nameSchema,
  /** A preset that this app does not know is a custom ruleset to it. */
  ruleset: z.string().regex(RULES_KEY).catch('custom'),
  mode: z.enum(MODES),
  level: levelSchema,
  height: heightSchema,
  firstTo: z.int().min(1),
  freeSeats: z.int().min(0).max(2),
  locked: z.boolean(),
});
export type Announcement = z.infer<typeof announcementSchema>;

export interface FoundRoom extends Announcement {
  /** Ready to dial, with its port. */
  address: string;
}

export function announcementOf(room: Room, nameWithoutHost: string): Announcement {
  const { rules, mode, level, height, firstTo } = room.options;
  const seats = room.matches[0]?.players ?? [null, null];
  return {
    protocol: PROTOCOL,
    name: memberOf(room, room.host)?.name ?? nameWithoutHost,
    ruleset: rulesKey(rules),
    mode,
    level,
    height,
    firstTo,
    freeSeats: seats.filter((id) => id === null).length,
    locked: room.locked,
  };
}
