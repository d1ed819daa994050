import { STRENGTHS, TAP_RANGE } from '@longbar/bot';
import { countSchema, dateSchema, LIMITS, listOf, nameSchema, parseJson, recordingSchema } from '@longbar/match';
import { z } from 'zod';
import type { FileFormat, StoredFile } from './file/stored-file';

export const MOST_STAYS = 20;

const staySchema = z.object({
  /** The secret by which the room recognises a returning player. */
  token: z.string(),
  name: nameSchema,
  /** The id of the person whose stay it is. A stay of 1.1.0 has none, and is the first person's. */
  person: z.string().optional(),
  /** For someone who was brought along: the token of the person who brought them. */
  with: z.string().optional(),
  address: z.string(),
  /** Set only if this app hosts the room. */
  port: z.int().min(1).max(65_535).optional(),
  /** The CPUs that this app has brought along. */
  cpus: listOf(
    z.object({
      token: z.string(),
      strength: z.literal(STRENGTHS),
      taps: z.union([z.literal('das'), z.number().min(TAP_RANGE.min).max(TAP_RANGE.max)]).optional(),
    }),
    LIMITS.connections,
  ),
  /** When the player joined, or when the latest round began. */
  date: dateSchema,
  /** `false` once the player has left, or has been sent away. The token still restores their standing. */
  open: z.boolean(),
});
/** The player's time in one room. */
export type Stay = z.infer<typeof staySchema>;

/** The latest first. */
export const STAYS_FORMAT: FileFormat<{ stays: Stay[] }> = {
  name: 'rooms.json',
  version: 1,
  schema: z.object({ stays: listOf(staySchema, MOST_STAYS) }),
  defaults: { stays: [] },
};

const OFFERED_FOR = 12 * 60 * 60 * 1000;

/** The stays that were not ended on purpose: a guest's for some hours, and a host's for as long as its room is saved. */
export function staysToOffer(stays: readonly Stay[], now: number): Stay[] {
  return stays.filter((stay) => stay.open && !stay.with && (stay.port || now - Date.parse(stay.date) < OFFERED_FOR));
}

/** Marks a stay as over, so that it is no longer offered. */
export function closeStay(file: StoredFile<{ stays: Stay[] }>, token: string): void {
  file.update(({ stays }) => ({
    stays: stays.map((stay) => (stay.token === token || stay.with === token ? { ...stay, open: false } : stay)),
  }));
}

const handoverSchema = z.object({
  version: z.literal(1),
  stay: staySchema,
  /** The running games, by token or, for a station's guests, by member. Written only on unload, so missing after a crash and in a duplicated tab. */
  games: z
    .record(z.string(), z.object({ round: countSchema, recording: recordingSchema, conceded: z.boolean() }))
    .optional(),
});
/** What a page leaves for the next page in its tab or window. */
export type Handover = Omit<z.infer<typeof handoverSchema>, 'version'>;

const KEY = 'longbar/handover';

/** Keeps a handover through a reload. If the browser refuses, the player still has the offer in `rooms.json`. */
export class TabMemory {
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  /** Clears the handover, or a second reload would rewind the game to the same point. */
  take(): Handover | undefined {
    try {
      return handoverSchema.safeParse(parseJson(this.storage().getItem(KEY) ?? '')).data;
    } catch {
      return undefined;
    } finally {
      this.keep(null);
    }
  }

  keep(handover: Handover | null): void {
    try {
      this.storage().setItem(KEY, JSON.stringify(handover && { version: 1, ...handover }));
    } catch {}
  }
}
