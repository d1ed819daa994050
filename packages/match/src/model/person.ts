import { z } from 'zod';
import { idSchema, listOf } from './game-schemas';
import { LIMITS } from './limits';
import { keySchema } from './match';

/** A person's lasting id, which is the same on each of their devices. It is no secret, and so proves nothing. */
export const personIdSchema = z.string().regex(/^[\da-f]{16}$/);

const choiceSchema = z.int().min(0).max(15);
export const lookSchema = z.object({ colour: choiceSchema, emblem: choiceSchema });
export type Look = z.infer<typeof lookSchema>;

/** For a member who has brought no look. */
export function lookFor(id: number): Look {
  return { colour: id % 8, emblem: (id + Math.floor(id / 8)) % 8 };
}

/** A person's controls, which the room only carries from station to station. */
export const carriedControlsSchema = z.string().max(LIMITS.controlsLength);

/** A device that the host has lent to the event. */
export const stationSchema = z.object({
  /** The member whose device it is. */
  keeper: idSchema,
  /** As in "Laptop 2". */
  number: idSchema,
  seats: z.int().min(1).max(LIMITS.stationSeats),
  /** The match that has the station, and those of its players who are called to it and have no device of their own. */
  match: keySchema.nullable(),
  guests: listOf(idSchema, LIMITS.stationSeats),
});
export type Station = z.infer<typeof stationSchema>;

/** The station that a member is called to. */
export function stationOfGuest({ stations }: { stations: readonly Station[] }, id: number | null): Station | undefined {
  return stations.find(({ guests }) => id !== null && guests.includes(id));
}
