import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gathered, runRace, started } from '../event.fixture';
import { NO_HANDICAP } from '../model/handicap';
import { WAITS } from '../model/limits';
import { nearestRivals } from '../protocol/rivals';
import { isRaceDecided, rankRace } from './ranking';

const game = (score, lines, frame, ending = 'topout') => ({ score, lines, frame, ending, level: 0 });
const placesOf = (mode, results) =>
  rankRace(
    mode,
    results.map((result, id) => ({ id, result })),
  )
    .sort((a, b) => a.id - b.id)
    .map(({ place }) => place);

test('mode A ranks by score, and mode B by the frame of the goal and then by lines', () => {
  const results = [game(900, 24, 50), game(10, 25, 99, 'cleared'), null, game(5, 25, 98, 'cleared'), game(900, 24, 70)];
  expect([placesOf('A', results), placesOf('B', results)]).toEqual([
    [1, 3, 5, 4, 1],
    [3, 2, 5, 1, 3],
  ]);
});

test('a race is stopped only when playing on could change no place', () => {
  const figures = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(5));
  const ending = fc.constantFrom('topout', 'cleared');
  const property = fc.property(
    fc.constantFrom('A', 'B'),
    fc.array(fc.tuple(figures, ending), { maxLength: 3 }),
    figures,
    figures,
    ending,
    (mode, others, now, gain, end) => {
      const stopped = others.map(([each, how]) => game(...each, how));
      const running = game(...now, null);
      fc.pre(isRaceDecided(mode, [running], stopped));
      const later = game(now[0] + gain[0], now[1] + gain[1], now[2] + gain[2] + 1, end);
      expect(placesOf(mode, [later, ...stopped])).toEqual(placesOf(mode, [running, ...stopped]));
    },
  );
  fc.assert(property, { numRuns: 500 });
});

test('all race on one seed, each race of a cup on a new one, and a false result earns nothing', () => {
  const { room, players } = started('race', 3, { plan: { races: 2 } });
  const [p1, p2, p3] = players;
  const seeds = () => new Set(players.map(({ round }) => round.players[0].setup.seed));
  runRace(room, [p3, p2, p1]);
  const first = seeds();
  room.start(...players);
  expect([first.size, new Set([...first, ...seeds()]).size]).toEqual([1, 2]);
  p3.playTo(100).finish({ snapshot: { score: 99_999 } });
  p2.playTo(80).finish();
  p1.playTo(40).finish();
  room.pass(250);
  expect(room.results.standings).toMatchObject([
    { name: 'P2', points: 5 },
    { name: 'P1', points: 3 },
    { name: 'P3', points: 3 },
  ]);
});

test('a race goes on when a racer leaves, stalls or is removed', () => {
  const { room, host, players } = started('race', 5);
  const [p1, p2, p3, p4] = players;
  room.start(...players);
  p3.playTo(20).send({ type: 'leave' });
  host.send({ type: 'remove', member: p4.id });
  for (let second = 1; second <= 31; second++) {
    room.pass(1000);
    for (const racer of [p1, p2]) racer.playTo(60 * second);
  }
  for (const racer of [p1, p2]) racer.finish();
  room.pass(500);
  expect(room.results.matches[0].places.map(({ score }) => score !== null)).toEqual([true, true, false, false, false]);
});

test('a race waits two minutes for a racer who is away', () => {
  const {
    room,
    players: [p1, p2, p3],
  } = started('race', 3);
  p3.drop();
  room.start(p1, p2);
  expect(p1.phase.kind).toBe('lobby');
  room.pass(WAITS.release);
  expect(p1.round.players.map(({ name }) => name)).toEqual(['P1', 'P2']);
});

test('a racer is sent its nearest rivals, and all the wells once it is out', () => {
  const { room, players } = started('race', 8);
  room.start(...players);
  for (const [index, racer] of players.entries()) racer.playTo(400 - 40 * index);
  room.pass(1000);
  const fifth = players[4];
  const wellsAfter = (frames) => {
    fifth.inbox = [];
    for (const racer of players.filter((each) => each !== fifth)) racer.playTo(racer.play.game.frame + frames);
    return [...new Set(fifth.got('snapshot').map(({ player }) => player))].sort();
  };
  expect(
    fifth
      .got('scores')
      .at(-1)
      .scores.map(([id, place]) => [id, place]),
  ).toEqual(players.map(({ id }, index) => [id, index + 1]));
  expect(wellsAfter(5)).toEqual([2, 3, 5]);
  fifth.finish();
  room.pass(1000);
  expect(wellsAfter(10)).toEqual([0, 1, 2, 3, 5, 6, 7]);
});

test('the leader and the last have three rivals too', () => {
  expect([1, 6].map((own) => nearestRivals([1, 2, 3, 4, 5, 6], own))).toEqual([
    [2, 3, 4],
    [3, 4, 5],
  ]);
});

test('at the time limit the figures decide, with attacks too', () => {
  const {
    room,
    players: [p1, p2],
  } = gathered('winner-stays', 2, { limit: 300, attacks: true });
  room.start(p1, p2);
  p1.playUntil(() => false, 200);
  p2.playTo(9999);
  room.pass(250);
  const { results, reason, winner } = room.phase.verdict;
  expect(results).toMatchObject(Array(2).fill({ frame: 300, ending: 'time' }));
  expect([reason, results[winner].score > results[1 - winner].score]).toEqual(['score', true]);
});

test('a handicap gives one player its own speed, ghost and hold, at the same level', () => {
  const { room, host, players } = gathered('winner-stays', 2, { level: 5 });
  host.send({ type: 'handicap', member: host.id, handicap: { speed: 0, ghost: true, hold: true } });
  room.start(...players);
  const [helped, plain] = room.round.players.map(({ setup }) => setup);
  expect(helped).toEqual({ ...plain, speed: 0, rules: { ...plain.rules, ghost: true, hold: true } });
});

test('a player who is ready stays so when given the handicap that it has, and is asked again for another', () => {
  const { host, players } = gathered('winner-stays', 2);
  const [, guest] = players;
  guest.send({ type: 'ready', ready: true });
  const isReadyAfter = (handicap) => {
    host.send({ type: 'handicap', member: guest.id, handicap });
    return guest.seen.members.find(({ id }) => id === guest.id).ready;
  };
  expect([NO_HANDICAP, { ...NO_HANDICAP, speed: 3 }].map(isReadyAfter)).toEqual([true, false]);
});

test('a screen needs the PIN, is not listed, seated or made host, and follows the closest match or the host’s pick', () => {
  const { room, host, players } = started('knockout', 4);
  host.send({ type: 'pin', pin: '7' });
  const hello = { screen: true };
  expect(room.join('Screen', hello).refusal).toBe('pin-needed');
  const screen = room.join('Screen', { ...hello, pin: '7' }).send({ type: 'seat', wanted: true });
  host.send({ type: 'host', member: screen.id });
  expect(room.state).toMatchObject({ host: host.id, queue: [], members: { length: 4 } });
  room.start(...players);
  for (let second = 1; second <= 21; second++) {
    for (const player of players) player === host ? player.show({ frame: 60 * second }) : player.playTo(60 * second);
    room.pass(1000);
  }
  expect(screen.seen.round.match).toBe('knockout-4-2');
  host.send({ type: 'feature', match: 'knockout-4-1' });
  expect([screen.seen.round.match, screen.got('snapshot').at(-1).round]).toEqual(['knockout-4-1', host.round.id]);
});

test('a member who waits is sent no wells until it asks to watch a match', () => {
  const {
    room,
    players: [p1, p2, p3],
  } = started('knockout', 3);
  room.start(p2, p3);
  p2.playTo(50);
  expect(p1.got('snapshot')).toEqual([]);
  p1.send({ type: 'watch', match: 'knockout-4-2' });
  expect(p1.got('snapshot').map(({ snapshot }) => snapshot.frame)).toEqual([50, 0]);
});

test('a race shows everyone each racer’s own setup, and ends with no verdict between two', () => {
  const { room, host, players } = started('race', 3);
  host.send({ type: 'handicap', member: players[1].id, handicap: { ...NO_HANDICAP, ghost: true } });
  runRace(room, players);
  for (const { seen } of players) {
    expect(seen.round.players.map(({ setup }) => setup.rules.ghost)).toEqual([false, true, false]);
    expect(seen.round.phase).toEqual({ kind: 'ranked' });
  }
});
