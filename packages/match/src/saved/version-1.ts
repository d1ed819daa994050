// The room that 1.1.0 saved. Only the fields that have changed since are named here, and they must stay as they are.
import { z } from 'zod';
import { NO_HANDICAP } from '../model/handicap';
import { lookFor } from '../model/person';

const id = z.int();
const named = z.object({ id, name: z.string() });

/** Version 1 kept the end of each member's latest round as the wire had it, with a made-up verdict for a race. */
const former = z.looseObject({
  id,
  lastResult: z
    .object({
      round: z.object({ id, racers: z.unknown().optional() }),
      verdict: z.looseObject({ results: z.array(z.object({ score: z.int() })) }),
    })
    .optional(),
});

const roomSchema = z.looseObject({
  /** `handicap` was a level and a height for each of the two seats. */
  options: z.looseObject({ handicap: z.array(z.looseObject({})).nullable() }),
  members: z.array(
    former.extend({
      ...{ name: z.string(), token: z.string(), cpu: z.boolean(), screen: z.boolean() },
      handicap: z.looseObject({}).optional(),
    }),
  ),
  departed: z.array(former),
  lineup: z.object({ pairs: z.array(z.array(id.nullable())), queue: z.array(id) }),
  matches: z.array(z.looseObject({ players: z.array(named), rounds: z.array(id) })),
  event: z.looseObject({
    entrants: z.array(named),
    duels: z.array(z.looseObject({ rounds: z.array(id) })),
    races: z.array(z.unknown()),
  }),
  playing: z.array(id),
});

export const version1Schema: z.ZodType<unknown> = roomSchema.transform((room): unknown => {
  const { members, departed, lineup, matches, event, playing } = room;
  const ends = [...members, ...departed].flatMap(({ lastResult }) => lastResult ?? []);
  const duels = new Map(ends.flatMap(({ round, verdict }) => (round.racers ? [] : [[round.id, verdict] as const])));
  const seated = [...matches.flatMap(({ players }) => players), ...members].filter((each) =>
    lineup.pairs.flat().includes(each.id),
  );
  const entrants = new Map([...event.entrants, ...seated].map((each) => [each.id, each]));
  const running = matches.filter(({ players }) => players.some((player) => playing.includes(player.id)));
  const pairs = matches.flatMap(({ race, players }) => (race ? [] : [players.map((player) => player.id)]));
  const startOfSeat = (member: number): object | undefined =>
    room.options.handicap?.[[...pairs, ...lineup.pairs].find((pair) => pair.includes(member))?.indexOf(member) ?? -1];
  return {
    ...room,
    ...{ organiserKey: null, organiser: null, standIn: null },
    dealt: [...event.duels, ...matches].flatMap(({ rounds }) => rounds).length + event.races.length + running.length,
    members: members.map((member) => ({
      ...{ par: null, look: lookFor(member.id), controls: null, listed: false, arriving: false },
      ...{ device: member.token, person: null, given: member.name },
      ...member,
      handicap: { ...NO_HANDICAP, ...member.handicap, ...startOfSeat(member.id) },
      kind: member.screen ? 'screen' : member.cpu ? 'cpu' : 'person',
    })),
    departed: departed.map((each) => ({ ...each, name: entrants.get(each.id)?.name ?? '', person: null })),
    stations: [],
    fileRoster: [],
    queue: lineup.queue,
    matches: matches.map((match) => ({
      ...match,
      players: match.players.map((player) => player.id),
      playing: running.includes(match),
    })),
    event: { ...event, seats: lineup.pairs, entrants: [...entrants.values()] },
    verdicts: [...duels].map(([round, end]) => ({ ...end, round, scores: end.results.map(({ score }) => score) })),
    verdictsAfter: Math.max(0, ...ends.map(({ round }) => round.id)),
  };
});
