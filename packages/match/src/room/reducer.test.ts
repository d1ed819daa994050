import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { WAITS } from '../model/limits';
import { playing, seated, TestRoom } from '../room.fixture';
import { QUICK } from '../stacker.fixture';
import { createRoom } from './opening';
import { reduce } from './reducer';

test('the reducer leaves the state that it is given as it was', () => {
  const before = createRoom('room', { options: QUICK, key: null, pin: null });
  const copy = structuredClone(before);
  const hello = { type: 'hello', address: 'a', secret: 's', hello: { name: 'Ann' } };
  const rule = () => reduce(before, hello, { now: 0, random: 0, games: new Map() });
  expect(rule().state.saved.members).toHaveLength(1);
  expect(rule()).toEqual(rule());
  expect(before).toEqual(copy);
});

/** Each is done by some visitor, with some number. Those that move a game along are there more than once. */
const ACTIONS = {
  join: ({ room }, number) => room.join(`P${number % 3}`, { inBrowser: number % 4 === 0 }),
  leave: (who) => who.send({ type: 'leave' }),
  drop: (who) => who.drop(),
  rejoin: (who) => who.rejoin(),
  garble: (who) => who.send({ type: 'garble' }),
  deafen: (who) => Object.assign(who, { deaf: !who.deaf }),
  seat: (who, number) => who.send({ type: 'seat', wanted: number % 3 > 0 }),
  ready: (who, number) => who.send({ type: 'ready', ready: number % 5 > 0 }),
  start: ({ room }) => room.start(...room.visitors),
  play: (who, number) => who.playTo(who.play.game.frame + number),
  topOut: (who) => who.topOut(),
  finish: (who, number) => who.finish({ conceded: number % 4 === 0 }),
  handIn: ({ room }) => room.visitors.map((each) => each.finish()),
  forge: (who, number) => who.show({ score: number, sent: number % 5, ending: number % 2 ? 'topout' : null }),
  away: (who, number) => who.send({ type: 'away', away: number % 2 === 0 }),
  release: (who, number) => who.send({ type: 'release', member: 1 + (number % 6) }),
  handOver: (who, number) => who.send({ type: 'host', member: 1 + (number % 6) }),
  reload: (who, number) => who.room.join('Again', { formerToken: who.token, reloaded: number % 2 === 0 }),
  pause: (who) => who.say('pause'),
  resume: (who) => who.say('resume'),
  abort: (who, number) => who.send({ type: 'abort', round: 1 + (number % 9) }),
  remove: (who, number) => who.send({ type: 'remove', member: 1 + (number % 6) }),
  browsers: (who, number) => who.send({ type: 'browsers', allowed: number % 2 === 0 }),
  options: (who, number) =>
    who.send({
      type: 'options',
      options: { ...QUICK, pausing: true, firstTo: 1 + (number % 3), attacks: number > 150 },
    }),
  moment: ({ room }, number) => room.pass(number),
  wait: ({ room }, number) => room.pass(number * 100),
};
const NAMES = [
  ...Object.keys(ACTIONS),
  'join',
  'start',
  'start',
  'play',
  'play',
  'topOut',
  'handIn',
  'moment',
  'moment',
];

function expectInOrder({ state, match, visitors }) {
  const places = [...match.players, ...state.queue].filter((id) => id !== null);
  expect(new Set(places).size).toBe(places.length);
  expect(Math.max(...match.wins)).toBeLessThan(state.options.firstTo);
  expect(match.playing).toBe(state.round !== null && state.round.phase.kind !== 'result');
  if (match.playing) expect(match.players).toEqual(state.round.players.map(({ id }) => id));
  else expect(state.members.map(({ id }) => id)).toEqual(expect.arrayContaining(places));
  if (state.members.some(({ id, connected }) => connected && state.queue.includes(id)))
    expect(match.players).not.toContain(null);
  const screens = visitors.filter(({ line, id }) => line.open && state.members.some((member) => member.id === id));
  expect(screens.map(({ seen }) => ({ ...seen, claimable: [] }))).toEqual(screens.map(() => state));
}

test('in any order of joins, messages, drops and time, a game has one verdict at most, the same on every screen', () => {
  const script = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.nat(5), fc.nat(300)), {
    minLength: 40,
    maxLength: 70,
  });
  const reasons = new Set();
  const property = fc.property(script, fc.constantFrom('A', 'B'), fc.boolean(), (actions, mode, attacks) => {
    const room = new TestRoom({ mode, attacks, pausing: true, firstTo: 2 });
    room.start(room.join('Ann'), room.join('Bob'));
    for (const [action, who, number] of actions) {
      const present = room.visitors.filter(({ refusal }) => !refusal);
      ACTIONS[action](present[who % present.length] ?? room.join('Cat'), number);
      expectInOrder(room);
    }
    // Left to itself, no game hangs.
    room.pass(31_000);
    for (const visitor of room.visitors) visitor.say('resume');
    room.pass(35_000);
    if (room.phase.pause) room.pass(WAITS.place);
    expect(room.match.playing).toBe(false);

    const verdicts = new Map();
    for (const { room: seen } of room.visitors.flatMap(({ inbox }) => inbox)) {
      const { round } = seen ?? {};
      if (round?.phase.kind !== 'result') continue;
      const { verdict } = round.phase;
      expect(verdicts.get(round.id) ?? verdict).toEqual(verdict);
      verdicts.set(round.id, verdict);
      reasons.add(verdict.reason);
    }
  });
  fc.assert(property, { numRuns: 70, endOnFailure: true });
  expect([...reasons]).toEqual(expect.arrayContaining(['conceded', 'left', 'stalled', 'false-result', 'two-forfeits']));
});

test('snapshots that decide nothing do not reach the reducer', () => {
  const { room, ann } = playing();
  const before = room.server.state;
  const dispatch = vi.spyOn(room.server, 'dispatch');
  for (let frame = 1; frame <= 50; frame++) ann.playTo(frame);
  expect([dispatch.mock.calls, room.server.state]).toEqual([[], before]);
});

test('the room’s state is plain data', () => {
  const { room, ann, bob } = seated({ firstTo: 2, pausing: true });
  room.settle(ann, bob);
  room.start(ann, bob);
  ann.say('pause');
  expect(JSON.parse(JSON.stringify(room.server.state))).toEqual(room.server.state);
});
