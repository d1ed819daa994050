// The settings that 1.0.0 and 1.1.0 stored. Only the fields that have changed since are named here.
import { NO_HANDICAP } from '@longbar/match';
import { z } from 'zod';

const objectsSchema = z.array(z.looseObject({})).catch([]);
/** `handicap` was a level and a height for each of the two seats. */
const optionsSchema = z
  .looseObject({ handicap: objectsSchema, plan: z.looseObject({}).optional().catch(undefined) })
  .catch({ handicap: [] });

const settingsSchema = z.object({
  secondName: z.string().catch(''),
  opponent: z.string().catch('cpu'),
  others: z.array(z.string()).catch([]),
  /** One for each seat of Versus, whoever sat there. */
  handicaps: objectsSchema,
  hosting: optionsSchema,
  versus: optionsSchema,
});

/** The key of the handicap that 1.1.0 kept for the friend in Versus, who had a name and no id. */
export function namedFriendKey(name: string): string {
  return `named ${name}`;
}

/** Moves the handicaps from seats to people, and a hosted event's options away from those of a match. */
export function fromVersion1(stored: Record<string, unknown>): Record<string, unknown> {
  const { secondName, opponent, others, handicaps, hosting, versus } = settingsSchema.parse(stored);
  const owned = [null, opponent, others[0], others[1]].flatMap((kind, seat) => {
    if (!handicaps[seat] && !versus.handicap[seat]) return [];
    const handicap = { ...NO_HANDICAP, ...handicaps[seat], ...versus.handicap[seat] };
    const person = seat === 0 ? 'own' : seat === 1 && secondName ? namedFriendKey(secondName) : `guest-${seat + 1}`;
    const ofCpu = [`cpu-${seat + 1}`, { ...handicap, ghost: false, hold: false }];
    return kind === 'cpu' ? [[person, handicap], ofCpu] : [[person, handicap]];
  });
  const ofRoom = hosting.handicap.map((start, seat) => [seat === 0 ? 'host' : 'guest', { ...NO_HANDICAP, ...start }]);
  const isEvent = (hosting.plan?.format ?? 'winner-stays') !== 'winner-stays';
  return {
    ...stored,
    ...(isEvent && { hosting: { ...hosting, plan: undefined }, tournament: hosting }),
    handicaps: Object.fromEntries([...owned, ...ofRoom]),
  };
}
