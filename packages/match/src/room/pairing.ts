// Keeps the room's list of matches in step with what its format calls for.
import { nextSeed } from '@longbar/engine';
import { entrantName } from '../protocol/event';
import { LIMITS } from '../protocol/limits';
import { planOf } from '../protocol/options';
import { seatsKey } from '../protocol/room-view';
import { isSeveral, mapSeveral, type Several } from '../protocol/seat';
import { sameMembers } from './formats/changes';
import { activeEntrants, type Fixture } from './formats/fixture';
import { isPending, scheduleOf } from './formats/formats';
import { moveUp, resize } from './formats/winner-stays';
import { abortRound, endMatch, giveUpPlace } from './match';
import {
  type Draft,
  emptyEvent,
  eventOf,
  findMember,
  hasBegun,
  isPresent,
  isRunning,
  type MatchState,
  matchAt,
  plain,
  progressOf,
  type RoomState,
} from './state';

interface Pairing extends Pick<MatchState, 'key' | 'race' | 'firstTo'> {
  players: Several<number>;
}

export function pairPlayers(draft: Draft): void {
  const { state } = draft;
  if (state.startsAt !== null && state.lineup.queue.length >= state.startsAt) startEvent(draft);
  if (progressOf(state) === 'running') {
    const here = new Set(plain(state.members).map(({ id }) => id));
    for (const id of activeEntrants(eventOf(state))) if (!here.has(id)) giveUpPlace(state, id, true);
  }
  const progress = progressOf(state);
  const isInUse = (pair: number): boolean => progress === 'open' && hasBegun(matchAt(state, seatsKey(pair)));
  const lineup = resize(plain(state.lineup), progress === 'open' ? planOf(state.options).pairs : 0, isInUse);
  state.lineup = moveUp(lineup, (id) => isPresent(state, id));
  openOnly(draft, progress === 'running' ? dueFixtures(state) : duePairs(state));
}

function shuffled(ids: readonly number[], random: number): number[] {
  let seed = Math.floor(random * 2 ** 32);
  const rest = [...ids];
  return ids.flatMap(() => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return rest.splice(Math.floor((seed / 2 ** 32) * rest.length), 1);
  });
}

/** The head of the queue becomes the entrants. */
export function startEvent({ state, random }: Draft): void {
  const options = plain(state.options);
  const plan = planOf(options);
  const { queue } = plain(state.lineup);
  if (progressOf(state) !== 'gathering' || queue.length < 2) return;
  const count = Math.min(state.startsAt ?? queue.length, LIMITS.entrants);
  state.startsAt = null;
  if (plan.format === 'winner-stays') return;
  const ids = queue.slice(0, count);
  const seeds = plan.seeding === 'random' && plan.format !== 'race' ? shuffled(ids, random) : ids;
  const entrants = seeds.map((id) => ({ id, name: findMember(state, id)?.name ?? '' }));
  state.event = { ...emptyEvent(++state.lastId, options), plan, entrants };
  state.lineup.queue = queue.slice(count);
  state.matches = [];
}

function duePairs(state: RoomState): Pairing[] {
  return plain(state.lineup).pairs.flatMap(([first, second], pair) =>
    first && second ? { key: seatsKey(pair), race: false, firstTo: null, players: [first, second] } : [],
  );
}

export function pairingOf(fixture: Fixture): Pairing | null {
  const players = [...fixture.players].filter((id) => id !== null);
  if (!isPending(fixture) || !isSeveral(players)) return null;
  const race = fixture.kind === 'race';
  return { key: fixture.key, race, firstTo: race ? 1 : fixture.firstTo, players };
}

/**
 * Every fixture whose players are free. A match that is open keeps its players, and after those the earliest stage
 * goes first. In a round robin, nobody is kept waiting for a held match or for a player who has long been away.
 */
function dueFixtures(state: RoomState): Pairing[] {
  const { members, matches, held } = plain(state);
  const event = eventOf(state);
  const open = new Map(matches.filter(({ over }) => !over).map((match) => [match.key, match]));
  const absent = new Set(members.filter(({ longAway }) => longAway).map(({ id }) => id));
  const isWorthWaiting = ({ key, race, players }: Pairing): boolean =>
    race ||
    event.plan.format !== 'round-robin' ||
    hasBegun(open.get(key)) ||
    (!players.some((id) => absent.has(id)) && (open.has(key) || !held.includes(key)));
  const pending = scheduleOf(event).fixtures.flatMap((fixture) => pairingOf(fixture) ?? []);
  const inTurn = [...pending.filter(({ key }) => open.has(key)), ...pending.filter(({ key }) => !open.has(key))];
  const busy = new Set<number>();
  return inTurn.filter((pairing) => {
    if (pairing.players.some((id) => busy.has(id)) || !isWorthWaiting(pairing)) return false;
    for (const id of pairing.players) busy.add(id);
    return true;
  });
}

function openOnly(draft: Draft, due: Pairing[]): void {
  const { state } = draft;
  for (const match of state.matches.filter(({ over }) => !over)) {
    const { key, race, players } = plain(match);
    const pairing = due.find((each) => each.key === key);
    if (
      pairing &&
      sameMembers(
        pairing.players,
        players.map(({ id }) => id),
      )
    )
      continue;
    // A race that is waiting takes whoever is entered, and one that is running keeps those who started it.
    if (pairing && race) {
      if (!isRunning(match)) match.players = named(state, pairing.players);
    } else callOff(draft, match);
  }
  for (const pairing of due) if (!matchAt(state, pairing.key)) openMatch(draft, pairing);
}

export function callOff(draft: Draft, match: MatchState): void {
  abortRound(draft, match);
  if (!match.over) endMatch(draft.state, match, null);
}

function named(state: RoomState, ids: Several<number>): MatchState['players'] {
  return mapSeveral(ids, (id) => ({ id, name: findMember(state, id)?.name ?? entrantName(eventOf(state), id) }));
}

/** A typed seed moves on with each game of an event, so that nobody is dealt the same pieces twice. */
function latestSeed(state: RoomState): string | null {
  const { duels, races } = eventOf(state);
  const games = races.length + duels.flatMap(({ rounds }) => rounds).length;
  let { seed } = state.options;
  if (seed === null || games === 0) return null;
  for (let game = 1; game < games; game++) seed = nextSeed(seed);
  return seed;
}

export function openMatch({ state, now }: Draft, pairing: Pairing): void {
  const players = named(state, pairing.players);
  const seed = progressOf(state) === 'running' ? latestSeed(state) : null;
  const fresh = { wins: [0, 0] as MatchState['wins'], draws: 0, rounds: [], round: null, idleSince: now, over: false };
  state.matches.push({ ...pairing, players, seed, ...fresh });
  for (const member of state.members) if (pairing.players.includes(member.id)) member.watching = undefined;
}
