// Carries out the host's rulings. One that asks for what is already so, as a double click does, is done and no fault.
import { moved } from '../formats/entries';
import { activeEntrants } from '../formats/fixture';
import { scheduleOf } from '../formats/formats';
import { eventAfter } from '../formats/rulings';
import { emptyEvent } from '../model/event';
import { ALL_MATCHES, hasBegun, matchAt, matchOf, sameMembers } from '../model/match';
import type { Ruling, RulingFault, RulingOf } from '../model/ruling';
import { consent } from './claims';
import { callOffFriendlies } from './friendlies';
import { changeLineup, enter, seatPair, withdraw } from './lineup';
import { abortRound, callOff, endMatch, giveUpPlace } from './match';
import { call, canSeatRace, startEvent } from './pairing';
import { setRoster } from './roster';
import { startRound } from './starting';
import { type Draft, eventOf, findMember, isEntrant, plain, progressOf } from './state';
import { lend } from './stations';
import { stopWindowGames } from './window';

type Outcome = RulingFault | null;

const RULINGS: { [Type in Ruling['type']]: (draft: Draft, ruling: RulingOf<Type>) => Outcome } = {
  event: (draft, ruling) => ({ start: begin, end, new: newEvent })[ruling.action](draft, ruling),
  order: reorder,
  enter: (draft, ruling) => (ruling.entered ? admitLate : takeOut)(draft, ruling),
  pair,
  hold,
  start,
  result: giveResult,
  undo: changeEvent,
  window: endWindow,
  strike: changeEvent,
  seeds: changeEvent,
  roster: setRoster,
  lend,
  consent,
};

export function carryOut(draft: Draft, ruling: Ruling): Outcome {
  if ('member' in ruling && !mayPlay(draft, ruling.member)) return 'unfit';
  return (RULINGS[ruling.type] as (draft: Draft, ruling: Ruling) => Outcome)(draft, ruling);
}

function mayPlay(draft: Draft, id: number): boolean {
  return (findMember(draft, id)?.kind ?? 'screen') !== 'screen';
}

/** Pairing then calls off the matches that are no longer due. */
function changeEvent(draft: Draft, ruling: Ruling): Outcome {
  const after = eventAfter(eventOf(draft), plain(draft.saved), ruling);
  if (typeof after === 'string') return after;
  draft.saved.event = after;
  return null;
}

function begin(draft: Draft): Outcome {
  if (progressOf(draft) === 'gathering' && !canSeatRace(draft)) return 'few-seats';
  startEvent(draft);
  return ['gathering', 'finished'].includes(progressOf(draft)) ? 'unfit' : null;
}

function end(draft: Draft, ruling: Ruling): Outcome {
  return progressOf(draft) === 'gathering' ? 'unfit' : changeEvent(draft, ruling);
}

function endWindow(draft: Draft, ruling: RulingOf<'window'>): Outcome {
  const fault = changeEvent(draft, ruling);
  if (!fault && ruling.action === 'stop') stopWindowGames(draft);
  return fault;
}

/** Puts a finished event's entrants back in the queue. */
function newEvent(draft: Draft): Outcome {
  const { saved, live } = draft;
  if (progressOf(draft) !== 'finished') return progressOf(draft) === 'running' ? 'unfit' : null;
  callOffFriendlies(draft);
  const event = eventOf(draft);
  const entrants = event.plan.format === 'winner-stays' ? [] : activeEntrants(event);
  saved.queue = [...new Set([...entrants.filter((id) => findMember(draft, id)), ...saved.queue])];
  Object.assign(saved, { event: emptyEvent(++saved.lastId, plain(saved.options)), held: [], featured: null });
  Object.assign(live, { rounds: [], idleSince: {}, stopped: null, seriesEnd: null });
  return null;
}

function reorder(draft: Draft, ruling: RulingOf<'order'>): Outcome {
  const queue = plain(draft.saved.queue);
  if (isEntrant(draft, ruling.member)) return changeEvent(draft, ruling);
  if (!queue.includes(ruling.member)) return 'unfit';
  draft.saved.queue = moved(queue, queue.indexOf(ruling.member), ruling.to);
  return null;
}

/** A member who cannot come back into a finished event waits for the next. */
function admitLate(draft: Draft, ruling: RulingOf<'enter'>): Outcome {
  const isRunning = progressOf(draft) === 'running';
  const fault = isRunning || eventOf(draft).withdrawn.includes(ruling.member) ? changeEvent(draft, ruling) : null;
  if (isRunning && fault) return fault;
  Object.assign(findMember(draft, ruling.member) ?? {}, { declined: false, arriving: false });
  changeLineup(draft, (lineup) => (isEntrant(draft, ruling.member) ? withdraw : enter)(lineup, ruling.member));
  return null;
}

function takeOut(draft: Draft, { member }: RulingOf<'enter'>): Outcome {
  if (matchOf(draft.saved, member)?.playing) return 'unfit';
  giveUpPlace(draft, member, false);
  const taken = findMember(draft, member);
  if (taken?.device === null) taken.declined = true;
  return null;
}

/** Seats two, or calls their fixture next. No match that has begun is broken up for that. */
function pair(draft: Draft, { players, match: key }: RulingOf<'pair'>): Outcome {
  const { saved } = draft;
  const isFree = (id: number): boolean => mayPlay(draft, id) && !hasBegun(matchOf(saved, id));
  if (players[0] === players[1] || !players.every(isFree)) return 'unfit';
  const { due } = scheduleOf(eventOf(draft));
  if (progressOf(draft) === 'open') {
    const seats = due.findIndex((each) => each.key === (key ?? each.key) && !hasBegun(matchAt(saved, each.key)));
    if (seats < 0) return 'unfit';
    for (const id of players) Object.assign(findMember(draft, id) ?? {}, { declined: false, arriving: false });
    changeLineup(draft, (lineup) => seatPair(lineup, seats, players));
    return null;
  }
  const fixture = due.find((each) => each.kind === 'duel' && sameMembers(each.players, players));
  if (!fixture) return 'unfit';
  if (matchAt(saved, fixture.key)) return null;
  for (const match of players.map((id) => matchOf(saved, id))) if (match) callOff(draft, match);
  call(draft, fixture);
  return null;
}

function hold(draft: Draft, { match, held }: Omit<RulingOf<'hold'>, 'type'>): Outcome {
  const { fixtures, due } = scheduleOf(eventOf(draft));
  const unplayed = [ALL_MATCHES, ...[...due, ...fixtures].flatMap(({ key, result }) => (result ? [] : key))];
  const keys = [...draft.saved.held.filter((key) => key !== match), ...(held ? [match] : [])];
  draft.saved.held = keys.filter((key) => unplayed.includes(key));
  return unplayed.includes(match) ? null : 'unfit';
}

function start(draft: Draft, { match: key }: RulingOf<'start'>): Outcome {
  const match = matchAt(draft.saved, key);
  if (match && !match.playing) startRound(draft, match);
  return match?.playing ? hold(draft, { match: key, held: false }) : 'unfit';
}

/** A walkover on a pair of seats also moves the queue up, as any other end of a match does. */
function giveResult(draft: Draft, ruling: RulingOf<'result'>): Outcome {
  const seats = progressOf(draft) === 'open' && matchAt(draft.saved, ruling.match);
  if (!seats) return changeEvent(draft, ruling);
  const after = eventAfter(eventOf(draft), plain(draft.saved), ruling);
  if (typeof after === 'string') return after;
  abortRound(draft, seats);
  endMatch(draft, seats, seats.players[0] === ruling.places?.[0]?.[0] ? 0 : 1);
  return null;
}
