// What the host does to run an event.
import { moved, sameMembers, withLatecomer, withRuling, withSeed } from '../formats/changes';
import { activeEntrants } from '../formats/fixture';
import { scheduleOf } from '../formats/formats';
import { emptyEvent } from '../model/event';
import { ALL_MATCHES, hasBegun, matchAt, matchOf } from '../model/match';
import { keepingSeries, type Options, optionsSchema, sameOptions } from '../model/options';
import { findSeat } from '../model/seat';
import type { ClientMessageOf } from '../protocol/messages';
import type { SavedMember } from '../saved/saved-room';
import { changeLineup, enter, seatPair, withdraw } from './lineup';
import { abortRound, callOff, endMatch } from './match';
import { call } from './pairing';
import { startRound } from './starting';
import { clearReadiness, type Draft, eventOf, findMember, isEntrant, plain, progressOf } from './state';

/** While any round runs, only the title and the pairs of seats can change. An event keeps the plan that it started with. */
export function changeOptions(draft: Draft, wanted: Options): void {
  const { saved } = draft;
  const { options: before, matches, members } = plain(saved);
  const progress = progressOf(draft);
  const wins = progress === 'open' ? matches.flatMap((match) => match.wins) : [];
  const isBusy = matches.some(({ playing }) => playing);
  const { title, pairs } = wanted.plan;
  const game = isBusy ? before : keepingSeries(wanted, wins);
  const fixed = progress === 'running' && { mode: before.mode, region: before.region, firstTo: before.firstTo };
  const plan = { ...(isBusy || fixed ? before : wanted).plan, title, pairs };
  const options = optionsSchema.parse({ ...game, ...fixed, plan });
  if (sameOptions(options, before)) return;
  if (options.seed !== before.seed) for (const match of saved.matches) match.seed = null;
  saved.options = options;
  const event = eventOf(draft);
  const { mode, region, firstTo } = options;
  if (progress !== 'finished') saved.event = { ...event, mode, region, firstTo, plan: { ...event.plan, title } };
  if (!sameOptions({ ...options, plan: before.plan }, before)) clearReadiness(draft);
  if (progress === 'open' && progressOf(draft) === 'gathering') {
    const wanting = members.filter(({ kind, declined }) => kind !== 'screen' && !declined).map(({ id }) => id);
    changeLineup(draft, (lineup) => wanting.reduce(enter, lineup));
  }
}

export function endEvent(draft: Draft): void {
  const event = eventOf(draft);
  if (progressOf(draft) !== 'gathering' && scheduleOf(event).standings.length > 0)
    draft.saved.event = { ...event, ended: true };
}

/** Puts a finished event's entrants back in the queue. */
export function newEvent(draft: Draft): void {
  const { saved, live } = draft;
  if (progressOf(draft) !== 'finished') return;
  const event = eventOf(draft);
  const entrants = event.plan.format === 'winner-stays' ? [] : activeEntrants(event);
  saved.queue = [...new Set([...entrants.filter((id) => findMember(draft, id)), ...saved.queue])];
  Object.assign(saved, { event: emptyEvent(++saved.lastId, plain(saved.options)), held: [], featured: null });
  Object.assign(live, { rounds: [], idleSince: {}, stopped: null, seriesEnd: null });
}

export function reorder(draft: Draft, { id }: SavedMember, to: number): void {
  const { event, queue, matches } = plain(draft.saved);
  if (isEntrant(draft, id)) draft.saved.event = withSeed(event, id, to, matches) ?? event;
  else draft.saved.queue = moved(queue, queue.indexOf(id), to);
}

export function admitLate(draft: Draft, member: SavedMember): void {
  const isRunning = progressOf(draft) === 'running';
  const event = isRunning ? withLatecomer(eventOf(draft), member, plain(draft.saved.matches)) : eventOf(draft);
  if (!event) return;
  draft.saved.event = event;
  changeLineup(draft, (lineup) => (isRunning ? withdraw : enter)(lineup, member.id));
}

/** Seats two, or calls their fixture next. No match that has begun is broken up for that. */
export function pair(draft: Draft, { players, match: key }: ClientMessageOf<'pair'>): void {
  const { saved } = draft;
  const isFree = (id: number): boolean =>
    (findMember(draft, id)?.kind ?? 'screen') !== 'screen' && !hasBegun(matchOf(saved, id));
  if (players[0] === players[1] || !players.every(isFree)) return;
  const { due } = scheduleOf(eventOf(draft));
  if (progressOf(draft) === 'open') {
    const seats = due.findIndex((each) => each.key === (key ?? each.key) && !hasBegun(matchAt(saved, each.key)));
    if (seats >= 0) changeLineup(draft, (lineup) => seatPair(lineup, seats, players));
    return;
  }
  const fixture = due.find((each) => each.kind === 'duel' && sameMembers(each.players, players));
  if (!fixture || matchAt(saved, fixture.key)) return;
  for (const match of players.map((id) => matchOf(saved, id))) if (match) callOff(draft, match);
  call(draft, fixture);
}

export function hold(draft: Draft, { match, held }: Omit<ClientMessageOf<'hold'>, 'type'>): void {
  const { fixtures, due } = scheduleOf(eventOf(draft));
  const unplayed = [ALL_MATCHES, ...[...due, ...fixtures].flatMap(({ key, result }) => (result ? [] : key))];
  const keys = [...draft.saved.held.filter((key) => key !== match), ...(held ? [match] : [])];
  draft.saved.held = keys.filter((key) => unplayed.includes(key));
}

export function start(draft: Draft, { match: key }: ClientMessageOf<'start'>): void {
  const match = matchAt(draft.saved, key);
  if (!match || match.playing) return;
  hold(draft, { match: key, held: false });
  startRound(draft, match);
}

/** A walkover in a match that is open keeps the games that were won in it. */
export function rule(draft: Draft, { match: key, places }: ClientMessageOf<'result'>): void {
  const match = matchAt(draft.saved, key);
  if (!match) draft.saved.event = withRuling(eventOf(draft), key, places);
  else if (!match.race && places && sameMembers(places, match.players)) {
    const winner = findSeat((seat) => match.players[seat] === places[0]);
    abortRound(draft, match);
    endMatch(draft, match, winner);
  }
}
