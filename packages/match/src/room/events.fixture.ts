import fc from 'fast-check';
import { expect } from 'vitest';
import { gathered } from '../event.fixture';
import { scheduleOf } from '../formats/formats';
import { isSameMatch } from '../formats/result-log';
import { resultsOf } from '../formats/results';
import { previewOf } from '../formats/rulings';
import { awaitsSeeds, isQualifying } from '../formats/window';
import { hasBegun, withoutFriendlies } from '../model/match';
import { hasBracket, SEEDINGS } from '../model/options';
import { RANKINGS } from '../model/window';

const pick = (list, number) => list[number % list.length];
const isHere = ({ line, refusal }) => line.open && !refusal;
const fixturesOf = (room) => scheduleOf(room.event).fixtures;

/** Plays every open match once. With `draws`, its players concede together. */
function playStage(room, number, draws) {
  const here = room.visitors.filter(isHere);
  const inMatches = () => here.filter(({ id }) => room.state.matches.some(({ players }) => players.includes(id)));
  for (const who of inMatches()) who.send({ type: 'ready', ready: true });
  room.pass(3000);
  const players = inMatches().filter(({ phase }) => phase.kind === 'playing');
  const order = players.map((_, index) => pick(players, index + number));
  for (const who of order) who.playTo(draws ? 0 : (7 * who.id + number) % 30).finish({ conceded: draws });
  room.pass(250 * Math.ceil(players.length / 4 + 1));
}

/** In a tournament, the room must do just what the host's screen has previewed. */
function rule(room, host, ruling) {
  const { progress, id } = host.seen;
  const isPreviewed =
    ['result', 'undo', 'strike', 'seeds'].includes(ruling.type) ||
    (progress === 'running' && !host.seen.queue.includes(ruling.member)) ||
    (progress === 'running' && ruling.entered);
  const preview = previewOf(host.event, host.seen, ruling);
  const [begun, before] = [withoutFriendlies(room.state.matches).filter(hasBegun), room.event];
  const answer = host.rule(ruling);
  if (!isPreviewed || answer !== 'done') return expect(answer === 'done' || room.event === before).toBe(true);
  expect({ ...room.results, unfinished: [] }).toEqual({ ...resultsOf(preview.after, id), unfinished: [] });
  const stopped = begun.filter((match) => !room.state.matches.some((each) => isSameMatch(each, match)));
  expect(preview.calledOff.filter(hasBegun)).toEqual(stopped);
}

const ACTIONS = {
  play: ({ room }, number) => playStage(room, number, false),
  draw: ({ room }, number) => playStage(room, number, true),
  begin: ({ room, who }) => room.start(who, ...room.visitors.filter(isHere).slice(0, 9)),
  drop: ({ who, host }) => who !== host && who.drop(),
  leave: ({ who, host }) => who !== host && who.send({ type: 'leave' }),
  withdraw: ({ who }) => who.send({ type: 'seat', wanted: false }),
  remove: ({ who, host }) => host.send({ type: 'remove', member: who.id }),
  crash: ({ room }) => {
    const here = room.visitors.filter(isHere);
    room.restart();
    for (const who of here) who.rejoin();
  },
  late: ({ room, host }) => rule(room, host, { type: 'enter', member: room.join('Late').id, entered: true }),
  takeOut: ({ room, who, host }) => rule(room, host, { type: 'enter', member: who.id, entered: false }),
  reseed: ({ room, who, host }, number) => rule(room, host, { type: 'order', member: who.id, to: number % 8 }),
  pair: ({ room, who, host }, number) =>
    host.send({ type: 'pair', players: [who.id, pick(room.visitors, 3 * number + 1).id] }),
  correct: ({ room, host }, number) => {
    const { key = '', players = [] } = pick(fixturesOf(room), number) ?? {};
    const places = players.filter(Boolean).map((id) => [id]);
    const [event, results] = [room.event, room.results];
    rule(room, host, { type: 'result', match: key, places: number % 3 ? places.reverse() : null });
    if (number % 2 || room.event === event) return;
    rule(room, host, { type: 'undo', match: key });
    expect(room.results).toEqual(results);
  },
  start: ({ room, host }, number) => host.send({ type: 'start', match: pick(room.state.matches, number)?.key ?? '' }),
  attempt: ({ who }, number) => who.send({ type: 'attempt', level: number % 20 }),
  strike: ({ room, host }, number) =>
    rule(room, host, { type: 'strike', round: pick(room.event.attempts, number)?.round ?? 1, struck: number % 4 > 0 }),
  closeWindow: ({ room, host }, number) => {
    host.send({ type: 'window', action: number % 2 ? 'close' : 'stop' });
    rule(room, host, { type: 'seeds', cut: room.event.plan.window.cut });
  },
  friendlies: ({ room }) => {
    for (const who of room.visitors.filter(isHere)) who.send({ type: 'friendly', wanted: true });
  },
  level: ({ room }, number) => {
    for (const who of room.visitors.filter(isHere)) who.send({ type: 'level', level: number % 5 });
  },
  wait: ({ room }) => room.pass(35_000),
};

function expectNobodyInTwoGames({ state, server }) {
  const placed = state.matches.flatMap(({ players }) => players).filter(Boolean);
  expect(new Set(placed).size).toBe(placed.length);
  const running = server.state.live.rounds.filter(({ phase }) => !['result', 'ranked'].includes(phase.kind));
  expect(running.map(({ match }) => match).sort()).toEqual(
    state.matches.flatMap(({ key, playing }) => (playing ? key : [])).sort(),
  );
  const playing = running.flatMap(({ players }) => players.map(({ id }) => id));
  expect(playing.filter((id) => placed.includes(id))).toEqual([...new Set(playing)]);
}

/** Everyone who is left comes back, and the event is played out. Most of a large one is given as walkovers. */
function finish(room, host, format) {
  for (const who of room.visitors.filter(({ line, refusal }) => !line.open && !refusal)) who.rejoin();
  room.pass(35_000);
  for (let stage = 0; room.state.progress !== 'finished'; stage++) {
    expect(stage).toBeLessThan(600);
    const duel = withoutFriendlies(room.state.matches).find(({ race, players }) => !race && !players.includes(null));
    if (format === 'winner-stays' && stage > 1) host.send({ type: 'event', action: 'end' });
    if (isQualifying(room.event) && stage > 1) host.send({ type: 'window', action: 'close' });
    if (awaitsSeeds(room.event)) host.send({ type: 'seeds', cut: room.event.plan.window.cut });
    if (duel && stage > 0) host.send({ type: 'result', match: duel.key, places: duel.players.map((id) => [id]) });
    else playStage(room, stage, false);
    expectNobodyInTwoGames(room);
    // The host must keep within the limit on messages.
    room.now += 10;
  }
}

/** Whatever happens, an event comes to an end, with each ruling as previewed and nobody in two games at once. */
export function survivesAnything(format, entrants) {
  const names = [...Object.keys(ACTIONS), 'play', 'play', 'draw', 'correct', 'friendlies'];
  const script = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(99)), { minLength: 4, maxLength: 12 });
  const plans = fc.record({
    seeding: fc.constantFrom(...SEEDINGS),
    races: fc.constantFrom(1, 3),
    pairs: fc.constantFrom(1, 4, 16),
    thirdPlace: fc.boolean(),
    levels: fc.constantFrom(null, { min: 1, max: 3 }),
    window: fc.record({
      minutes: fc.constantFrom(0.5, 20),
      rankBy: fc.constantFrom(...RANKINGS),
      mark: fc.constant(20),
      cut: fc.constantFrom(null, 2, 4),
    }),
  });
  return fc.property(entrants, plans, fc.constantFrom(1, 2), script, (count, plan, firstTo, actions) => {
    const { room, host, players } = gathered(format, count, { plan, firstTo });
    for (const who of players) who.send({ type: 'seat', wanted: true });
    host.send({ type: 'event', action: 'start' });
    // Winner stays has a table only once a match has been won.
    if (format === 'winner-stays')
      host.send({ type: 'result', match: 'seats-1', places: room.state.matches[0].players.map((id) => [id]) });
    for (const [action, number] of actions) {
      const shown = host.event.attempts.map(({ round }) => round);
      ACTIONS[action]({ room, host, who: pick(room.visitors.filter(isHere), number) }, number);
      expect(room.event.attempts.map(({ round }) => round).slice(0, shown.length)).toEqual(shown);
      expectNobodyInTwoGames(room);
    }
    fc.pre(room.standings.length > 0);
    finish(room, host, format);
    const { finished, standings, winners, window } = room.results;
    const first = standings.filter(
      ({ place, wins, points }) =>
        place === 1 && (format === 'qualifier' ? window[0].scores.length > 0 : hasBracket(format) || wins + points > 0),
    );
    const { entrants: all, qualified, withdrawn } = room.event;
    const isDeserted = (qualified ?? all.map(({ id }) => id)).every((id) => withdrawn.includes(id));
    if (window) expect([window.length, standings.length]).toEqual([all.length, all.length]);
    expect([finished, winners]).toEqual([true, isDeserted ? winners : first.map(({ name }) => name)]);
    if (hasBracket(format) && !isDeserted) expect(winners).toHaveLength(1);
    for (const who of room.visitors.filter(isHere)) expect(who.event).toEqual(room.event);
  });
}
