// An event grows all evening, so a link is sent only what has changed in its lists.
import { z } from 'zod';
import { duelSchema, entrantSchema, eventSchema, type RoomEvent, raceSchema } from '../model/event';
import { countSchema, listOf } from '../model/game-schemas';
import { LIMITS } from '../model/limits';
import { attemptSchema } from '../model/window';

/** A newcomer gets a long evening in several messages, so that none passes the limit on a message's size. */
const MOST_AT_ONCE = { duels: 250, races: 100, attempts: 1000 };

/** A list that has the `first` and the `last` items of the one before it, and `items` between them. */
interface Edit<Item> {
  first: number;
  last: number;
  items: Item[];
}

function editSchema<Item>(item: z.ZodType<Item>): z.ZodType<Edit<Item>> {
  return z.object({ first: countSchema, last: countSchema, items: listOf(item, LIMITS.results) });
}

export const eventChangeSchema = eventSchema.extend({
  entrants: editSchema(entrantSchema),
  duels: editSchema(duelSchema),
  races: editSchema(raceSchema),
  attempts: editSchema(attemptSchema),
});
type EventChange = z.infer<typeof eventChangeSchema>;

function editTo<Item>(after: readonly Item[], before: readonly Item[] = []): Edit<Item> {
  const most = Math.min(before.length, after.length);
  let [first, last] = [0, 0];
  while (first < most && before[first] === after[first]) first++;
  while (first + last < most && before.at(-1 - last) === after.at(-1 - last)) last++;
  return { first, last, items: after.slice(first, after.length - last) };
}

function edited<Item>({ first, last, items }: Edit<Item>, list: readonly Item[] = []): Item[] {
  return [...list.slice(0, first), ...items, ...list.slice(list.length - last)];
}

export function changesTo(after: RoomEvent, before: RoomEvent | undefined): EventChange[] {
  const edits = {
    duels: editTo(after.duels, before?.duels),
    races: editTo(after.races, before?.races),
    attempts: editTo(after.attempts, before?.attempts),
  };
  const long = (['duels', 'races', 'attempts'] as const).find((log) => edits[log].items.length > MOST_AT_ONCE[log]);
  if (!long) return [{ ...after, ...edits, entrants: editTo(after.entrants, before?.entrants) }];
  const part = { ...after, [long]: after[long].slice(0, edits[long].first + MOST_AT_ONCE[long]) };
  return [...changesTo(part, before), ...changesTo(after, part)];
}

export function withChange(before: RoomEvent | undefined, change: EventChange): RoomEvent {
  return {
    ...change,
    entrants: edited(change.entrants, before?.entrants),
    duels: edited(change.duels, before?.duels),
    races: edited(change.races, before?.races),
    attempts: edited(change.attempts, before?.attempts),
  };
}
