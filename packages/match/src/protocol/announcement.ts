import { MODES, PRESET_NAMES, type RulesetName, rulesetName } from '@longbar/engine';
import { z } from 'zod';
import { heightSchema, levelSchema } from './game-schemas';
import { PROTOCOL } from './limits';
import { nameSchema } from './names';
import { memberOf, type Room } from './room-view';

/** Release 1 does not list a room that announces any other preset. */
const RELEASE_1_RULESETS: readonly RulesetName[] = [
  'nes',
  'ten-lines',
  'assisted',
  'score-attack',
  'score-attack-1000',
  'classroom',
];

/** What a room tells the LAN about itself. */
export const announcementSchema = z.object({
  protocol: z.int(),
  name: nameSchema,
  /** A preset that this app does not know is a custom ruleset to it. */
  ruleset: z.enum([...PRESET_NAMES, 'custom']).catch('custom'),
  /** A preset that release 1 does not know, for which `ruleset` says `custom`. */
  preset: z.enum(PRESET_NAMES).optional().catch(undefined),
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
  const ruleset = rulesetName(rules);
  const isNew = ruleset !== 'custom' && !RELEASE_1_RULESETS.includes(ruleset);
  return {
    protocol: PROTOCOL,
    name: memberOf(room, room.host)?.name ?? nameWithoutHost,
    ruleset: isNew ? 'custom' : ruleset,
    ...(isNew && { preset: ruleset }),
    mode,
    level,
    height,
    firstTo,
    freeSeats: room.seats.filter((id) => id === null).length,
    locked: room.locked,
  };
}
