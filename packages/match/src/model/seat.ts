import { z } from 'zod';

export const SEATS = [0, 1] as const;
export const seatSchema = z.literal(SEATS);
export type Seat = z.infer<typeof seatSchema>;

/** One value for each seat. */
export type Pair<Value> = [Value, Value];

export function pairOf<Schema extends z.ZodType>(schema: Schema): z.ZodTuple<[Schema, Schema], null> {
  return z.tuple([schema, schema]);
}

export function forSeats<Value>(valueFor: (seat: Seat) => Value): Pair<Value> {
  return [valueFor(0), valueFor(1)];
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function findSeat(matches: (seat: Seat) => boolean): Seat | null {
  return SEATS.find(matches) ?? null;
}

/**
 * One value for each player of a round: two, or in a race more. A game of a qualifying window is a race of one, so read
 * the second value only in a round that is not a race.
 */
export type Several<Value> = [Value, Value, ...Value[]];

export function mapSeveral<From, To>(list: Several<From>, change: (value: From, index: number) => To): Several<To> {
  return list.map(change) as Several<To>;
}
