// Keeps the room's open matches in step with the fixtures that its format has due.
import { withWithdrawal } from '../formats/entries';
import { activeEntrants, type Fixture } from '../formats/fixture';
import { scheduleOf } from '../formats/formats';
import { isSameMatch } from '../formats/result-log';
import { hasWindow, isQualifying, isSeeded } from '../formats/window';
import { seatsKey } from '../formats/winner-stays';
import { emptyEvent } from '../model/event';
import { LIMITS } from '../model/limits';
import { hasBegun, hasFreeSeat, type Match, matchAt, newMatch, sameMembers, withoutFriendlies } from '../model/match';
import { isCup } from '../model/options';
import { tendFriendlies } from './friendlies';
import { changeLineup, moveUp, resize } from './lineup';
import { callOff, giveUpPlace } from './match';
import { type Draft, eventOf, findMember, isAtHand, plain, progressOf, type RoomState } from './state';
import { haveSeats, needsStation } from './stations';
import { isTurnOver } from './turns';

export function pairPlayers(draft: Draft): void {
  const { saved } = draft;
  if (saved.startsAt !== null && saved.queue.length >= saved.startsAt && canSeatRace(draft)) startEvent(draft);
  withdrawLeavers(draft);
  const isOpen = progressOf(draft) === 'open';
  const isInUse = (pair: number): boolean => isOpen && hasBegun(matchAt(saved, seatsKey(pair)));
  const pairs = isOpen ? saved.options.plan.pairs : 0;
  changeLineup(draft, (lineup) => moveUp(resize(lineup, pairs, isInUse), (id) => isAtHand(draft, id)));
  // First, so that nobody is in a friendly when the event calls them.
  tendFriendlies(draft);
  openOnly(draft, isQualifying(eventOf(draft)) ? playableInWindow(draft) : playableNow(draft));
}

/** An entrant's match is closed when its turn at a station is over, and once time is up and its game has ended. */
function playableInWindow(draft: Draft): Fixture[] {
  const { event, matches } = plain(draft.saved);
  return scheduleOf(event).due.filter(({ key, players: [id] }) =>
    event.windowPhase === 'open' ? !isTurnOver(draft, id ?? 0) : matchAt({ matches }, key)?.playing,
  );
}

/** Also from a finished tournament, so that the preview of a correction that opens it again knows who has gone. */
function withdrawLeavers(draft: Draft): void {
  const event = eventOf(draft);
  if (event.plan.format === 'winner-stays' || event.ended) return;
  const here = plain(draft.live.presence);
  for (const id of activeEntrants(event).filter((each) => !here[each])) {
    if (progressOf(draft) === 'running') giveUpPlace(draft, id, true);
    else draft.saved.event = withWithdrawal(eventOf(draft), id, []);
  }
}

function shuffled(ids: readonly number[], random: number): number[] {
  let seed = Math.floor(random * 2 ** 32);
  const rest = [...ids];
  return ids.flatMap(() => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return rest.splice(Math.floor((seed / 2 ** 32) * rest.length), 1);
  });
}

/** `false` if the event would begin with a race that some of its entrants could not run. */
export function canSeatRace(state: RoomState): boolean {
  const { options, queue, startsAt } = plain(state.saved);
  const { format, seeding } = options.plan;
  const hasRace = isCup(options.plan) || (isSeeded(format) && seeding === 'qualifier');
  return !hasRace || haveSeats(state, queue.slice(0, startsAt ?? LIMITS.entrants));
}

/** The head of the queue becomes the entrants. */
export function startEvent(draft: Draft): void {
  const { saved } = draft;
  const { options, queue, startsAt } = plain(saved);
  const { plan } = options;
  if (progressOf(draft) !== 'gathering' || queue.length < 2) return;
  const count = Math.min(startsAt ?? queue.length, LIMITS.entrants);
  saved.startsAt = null;
  if (plan.format === 'winner-stays') return;
  const ids = queue.slice(0, count);
  // Those whom a window leaves tied are seeded by lot.
  const isDrawn = isSeeded(plan.format) && (plan.seeding === 'random' || hasWindow(plan));
  const seeds = isDrawn ? shuffled(ids, draft.random) : ids;
  const entrants = seeds.map((id) => ({ id, name: findMember(draft, id)?.name ?? '' }));
  saved.event = { ...emptyEvent(++saved.lastId, options), plan, entrants };
  saved.queue = queue.slice(count);
  Object.assign(saved, { dealt: 0, unattended: startsAt !== null, windowUsed: 0 });
  Object.assign(draft.live, { rounds: [], windowClock: null, turnSince: {} });
}

/**
 * The due fixtures whose players are free. A match that is open keeps its players, and after those the earliest stage
 * goes first. In a round robin, nobody is kept waiting for a held match or for a player who has long been away.
 * Once nothing else can be played there, a player whose device is gone is called to a station.
 */
function playableNow(state: RoomState): Fixture[] {
  const { matches, held, event, stations } = plain(state.saved);
  const presence = plain(state.live.presence);
  const open = new Map(matches.map((match) => [match.key, match]));
  const isAway = (id: number | null): boolean => Boolean(presence[id ?? 0]?.longAway);
  const isBeyondCall = (id: number | null): boolean => isAway(id) && !(stations.length > 0 && needsStation(state, id));
  const isWorthWaiting = ({ key, kind, players }: Fixture, isMissing: typeof isAway): boolean =>
    kind === 'race' ||
    event.plan.format !== 'round-robin' ||
    hasBegun(open.get(key)) ||
    (!players.some(isMissing) && (open.has(key) || !held.includes(key)));
  const { due } = scheduleOf(event);
  const isMissing = due.some((fixture) => isWorthWaiting(fixture, isAway)) ? isAway : isBeyondCall;
  const inTurn = [...due.filter(({ key }) => open.has(key)), ...due.filter(({ key }) => !open.has(key))];
  const busy = new Set<number | null>();
  return inTurn.filter((fixture) => {
    if (fixture.players.some((id) => id && busy.has(id)) || !isWorthWaiting(fixture, isMissing)) return false;
    for (const id of fixture.players) busy.add(id);
    return true;
  });
}

function openOnly(draft: Draft, playable: Fixture[]): void {
  const { saved } = draft;
  for (const { key: openKey, players } of withoutFriendlies(plain(saved.matches))) {
    const fixture = playable.find(({ key }) => key === openKey);
    const match = fixture && sameMembers(fixture.players, players) ? undefined : matchAt(saved, openKey);
    if (!match) continue;
    // A free seat takes a newcomer, and a waiting race whoever is entered. A running race keeps those who started it.
    if (!fixture || !(match.race || hasFreeSeat(match))) callOff(draft, match);
    else if (!match.playing) call(draft, fixture);
  }
  const open = { matches: plain(saved.matches) };
  for (const fixture of playable) if (!matchAt(open, fixture.key)) call(draft, fixture);
}

/** Opens a fixture's match, with the games that were won in it before. Matches are listed in the order of their fixtures, and friendlies last. */
export function call(draft: Draft, fixture: Fixture): void {
  const { saved, live } = draft;
  const { key, kind, players } = fixture;
  const event = eventOf(draft);
  const earlier = event.suspended.find((each) => isSameMatch(each, fixture));
  if (earlier) saved.event = { ...event, suspended: event.suspended.filter((each) => each !== earlier) };
  const fresh = newMatch(key, players, kind === 'race');
  // The reducer changes a new match in place, and the suspended one is part of the state before.
  const match: Match = earlier ? { ...fresh, ...earlier, wins: [...earlier.wins] } : fresh;
  const order = [...scheduleOf(eventOf(draft)).due, ...plain(saved.matches)].map((each) => each.key);
  saved.matches = [...saved.matches.filter((each) => each.key !== key), match].sort(
    (a, b) => order.indexOf(a.key) - order.indexOf(b.key),
  );
  live.idleSince[key] = draft.now;
  if (hasFreeSeat(match)) return;
  for (const id of players) Object.assign(live.presence[id ?? 0] ?? {}, { watching: null });
}
