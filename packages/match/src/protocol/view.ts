import { z } from 'zod';
import { entrantSchema, roomIdSchema, standInSchema } from '../model/event';
import { countSchema, idSchema, listOf, resultSchema, setupSchema } from '../model/game-schemas';
import { handicapSchema } from '../model/handicap';
import { LIMITS } from '../model/limits';
import { isFriendly, keySchema, matchOf, matchSchema } from '../model/match';
import { nameSchema } from '../model/names';
import { optionsSchema, pinSchema, winsSchema } from '../model/options';
import { parSchema } from '../model/party';
import { carriedControlsSchema, lookSchema, personIdSchema, stationSchema } from '../model/person';
import { pairOf, type Several, seatSchema } from '../model/seat';
import { FORFEITS, keptVerdictSchema } from '../model/verdict';

const memberSchema = entrantSchema.extend({
  /** `false` while the member is away: it has no link, or its page is hidden. */
  connected: z.boolean(),
  /** Whether the member has been away for two minutes. */
  longAway: z.boolean(),
  ready: z.boolean(),
  cpu: z.boolean(),
  look: lookSchema,
  /** The first member on the same device, or `null` for someone with no device of their own. */
  device: idSchema.nullable(),
  /** Whether the name is on the roster. */
  listed: z.boolean(),
  /** The member has yet to say whether it is someone whom the room knows. */
  arriving: z.boolean(),
  /** Who the member says it is, until the host has answered. */
  claim: entrantSchema.nullable(),
  handicap: handicapSchema,
  /** `null` until the member has played a round of a party game. */
  par: parSchema.nullable(),
});
export type Member = z.infer<typeof memberSchema>;

const verdictSchema = keptVerdictSchema.pick({ winner: true, reason: true }).extend({
  /** Why a game that is called `stalled` was forfeited, if it did not simply stand still; or who was given a tie. */
  detail: z.enum(['too-slow', 'restarted', 'higher-seed']).nullable(),
  results: pairOf(resultSchema),
  /** The winner's points for reaching the mode B goal, and for being the first to, which are no part of `results`. */
  bonus: countSchema,
  seriesOver: z.boolean(),
  /** `null` while the series goes on, or if it counts for nobody. */
  seriesWinner: seatSchema.nullable(),
});
export type Verdict = z.infer<typeof verdictSchema>;

const pauseSchema = z.object({
  /** An index into the round's players. */
  by: countSchema,
  eitherMayResume: z.boolean(),
  /** Nobody chose the pause: a pad was unplugged, for example. */
  interrupted: z.boolean(),
  /** The seconds until play goes on, once someone has resumed. */
  count: countSchema.nullable(),
});
export type Pause = z.infer<typeof pauseSchema>;

const phaseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('countdown'), count: countSchema }),
  z.object({ kind: z.literal('playing'), pause: pauseSchema.nullable() }),
  /** The round is decided, unless a recording says otherwise. */
  z.object({ kind: z.literal('checking') }),
  /** The end of a round of two. */
  z.object({ kind: z.literal('result'), verdict: verdictSchema }),
  /** The end of a race, whose places are in the event. */
  z.object({ kind: z.literal('ranked') }),
]);
export type RoundPhase = z.infer<typeof phaseSchema>;

const playerSchema = entrantSchema.extend({
  person: personIdSchema.nullable(),
  setup: setupSchema.omit({ start: true }),
  /** What the host has given the player. It is already part of `setup`. */
  handicap: handicapSchema,
  /** Why the player has stopped before the game's end, if it has. */
  forfeit: z.enum(FORFEITS).nullable(),
  pausesLeft: countSchema,
  /** Whether the player's game runs behind the room's clock. */
  behind: z.boolean(),
  /** The whole seconds that the game has lost by standing still. */
  lost: countSchema,
});
export type RoundPlayer = z.infer<typeof playerSchema>;

/** One game of a match. A round names its own players, since the seats may change while its result is on show. */
const roundSchema = z.object({
  id: idSchema,
  match: keySchema,
  race: z.boolean(),
  players: listOf(playerSchema, LIMITS.entrants).refine((list): list is Several<RoundPlayer> => list.length > 0),
  attacks: z.boolean(),
  /** Each player's app limits each action to one control. */
  oneControl: z.boolean(),
  firstTo: winsSchema,
  /** The score of the series, with this round counted once it has its verdict. */
  wins: pairOf(countSchema),
  phase: phaseSchema,
});
export type Round = z.infer<typeof roundSchema>;

/** `open` is winner stays. Any other format gathers its entrants in the queue, runs, and is finished. */
const PROGRESS = ['open', 'gathering', 'running', 'finished'] as const;
export type EventProgress = (typeof PROGRESS)[number];

/** What one member is told of the room. The event is sent apart, as it grows all evening. */
export const roomSchema = z.object({
  id: roomIdSchema,
  /** The member who sets the options. */
  host: idSchema.nullable(),
  standIn: standInSchema.nullable(),
  /** The member in whose app the room runs, who may have handed the host's role to another. */
  owner: idSchema.nullable(),
  options: optionsSchema,
  locked: z.boolean(),
  browsers: z.boolean(),
  /** In the order of their arrival. */
  members: listOf(memberSchema, LIMITS.members),
  queue: listOf(idSchema, LIMITS.members),
  stations: listOf(stationSchema, LIMITS.members),
  /** In a qualifying window: who waits for a turn at a station, the next first. */
  turns: listOf(idSchema, LIMITS.entrants),
  progress: z.enum(PROGRESS),
  /** The event starts by itself once so many are in the queue. */
  startsAt: idSchema.nullable(),
  matches: listOf(matchSchema, LIMITS.entrants),
  /** Who could ask for a friendly now. */
  freeForFriendlies: listOf(idSchema, LIMITS.members),
  /** The matches that wait for the host. */
  held: listOf(keySchema, LIMITS.results),
  /** The match that the host has put on the screens. */
  featured: keySchema.nullable(),
  /** Whether the room's latest try to write its files failed. */
  unsaved: z.boolean(),

  // The rest differs from member to member.
  /** The round that the member plays or watches. */
  round: roundSchema.nullable(),
  /** For a screen that shows several matches: the rounds besides that one. */
  others: listOf(roundSchema, LIMITS.matchesOnScreen - 1),
  /** The match that the member has asked to watch. */
  watching: keySchema.nullable(),
  /** Why the latest round got no verdict: the host `aborted` it, the end of the room's process left it `broken`, or it was a `friendly` that had to make way. */
  stopped: z.enum(['aborted', 'broken', 'friendly']).nullable(),
  /** Until the next round: the latest series was ended by a player's going, and not by its wins. */
  seriesEnd: z.object({ gone: nameSchema, winner: nameSchema.nullable() }).nullable(),
  /** Whom the member could say it is, the likeliest first. Empty once it has a result of its own. */
  claimable: listOf(entrantSchema, LIMITS.members + LIMITS.departed),
  /** Told to a station alone: the controls of the member whom it plays for. */
  controls: carriedControlsSchema.nullable(),
  /** Told to the host alone. */
  pin: pinSchema.nullable(),
  /** The address of a room that is reached through a proxy. It is then the only one to show. */
  publicUrl: z.string().startsWith('https://').max(300).nullable(),
  /** Told to screens alone: where friends can join, the likeliest first. */
  addresses: listOf(z.string().max(100), 32),
});
export type Room = z.infer<typeof roomSchema>;

export function memberOf(room: Room, id: number | null | undefined): Member | null {
  return room.members.find((member) => member.id === id) ?? null;
}

/** -1 for a member who does not play in the round. */
export function indexIn({ players }: { players: readonly { id: number }[] }, member: number | null): number {
  return players.findIndex(({ id }) => id === member);
}

export function isOver({ phase }: Pick<Round, 'phase'>): boolean {
  return phase.kind === 'result' || phase.kind === 'ranked';
}

/** The host may free the seat of a player who is away. With no host there, the opponent may after two minutes, or anyone if both are away. */
export function mayRelease(room: Room, asker: number, player: number): boolean {
  const member = memberOf(room, player);
  const match = matchOf(room, player);
  if (!member || !match || match.playing || match.race || isFriendly(match.key) || member.connected) return false;
  if (memberOf(room, room.host)?.connected) return room.host === asker;
  const opponent = memberOf(
    room,
    match.players.find((id) => id !== player),
  );
  return member.longAway && (opponent?.id === asker || !opponent?.connected || opponent.cpu);
}
