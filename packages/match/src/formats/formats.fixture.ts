import { emptyEvent } from '../model/event';
import { DEFAULT_PLAN } from '../model/options';
import { QUICK } from '../stacker.fixture';
import { scheduleOf } from './formats';
import { withDuel, withRace } from './result-log';

export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

export function eventOf(format, count, plan) {
  const entrants = range(count).map((id) => ({ id, name: `P${id}` }));
  return { ...emptyEvent(1, QUICK), plan: { ...DEFAULT_PLAN, format, seeding: 'hand', ...plan }, entrants };
}

export function win(event, winner, loser, wins = [1, 0]) {
  const players = [winner, loser];
  const { key } = scheduleOf(event).fixtures.find(
    (each) => each.kind === 'duel' && !each.result && players.every((id) => each.players.includes(id)),
  );
  return withDuel(event, { key, players, wins, winner, rounds: [], games: [] });
}

export function playOut(event, choose = Math.min) {
  const [next] = scheduleOf(event).due;
  if (!next) return event;
  const winner = choose(...next.players);
  return playOut(
    win(
      event,
      winner,
      next.players.find((id) => id !== winner),
    ),
    choose,
  );
}

/** `order` has a racer, or a list of those who tie, for each place. Those in `unrecorded` have no checked game. */
export function raced(event, key, order, unrecorded = []) {
  const result = { frame: 1, score: 1, lines: 1, level: 0, ending: 'topout' };
  const finishers = order.flatMap((sharing, index) =>
    [sharing].flat().map((id) => ({
      id,
      place: order.slice(0, index).flat().length + 1,
      result: unrecorded.includes(id) ? null : result,
    })),
  );
  return withRace(event, { key, round: event.races.length + 1, finishers });
}

/** Adds games to the window. `scores` has a list for each entrant, from the first. */
export function attempted(event, scores) {
  const games = scores.flatMap((own, index) => own.map((score) => ({ player: index + 1, score })));
  const attempts = games.map(({ player, score }, index) => ({
    ...{ round: event.attempts.length + index + 1, player, startLevel: 18 },
    result: { frame: 1, score, lines: 1, level: 18, ending: 'topout' },
  }));
  return { ...event, attempts: [...event.attempts, ...attempts] };
}

export const places = (event) => scheduleOf(event).standings.map(({ place, id }) => [place, id]);
export const winners = (event) => scheduleOf(event).winners.map(({ id }) => id);
