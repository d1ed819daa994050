import { nextSeed } from '@longbar/engine';
import { expect, test } from 'vitest';
import { gathered, keyOf, pairings, runRace, started, table } from '../event.fixture';
import { WAITS } from '../model/limits';
import { matchOf } from '../model/match';
import { DEFAULT_PLAN } from '../model/options';

const WANT = { type: 'seat', wanted: true };

test('matches run side by side, and the next opens as soon as its own players are free', () => {
  const {
    room,
    players: [p1, p2, , p4, p5, , p7, p8],
  } = started('knockout', 8);
  expect(pairings(room)).toEqual(['P1-P8', 'P4-P5', 'P2-P7', 'P3-P6']);
  room.start(p2, p7);
  room.settle(p1, p8);
  room.settle(p5, p4);
  expect(pairings(room)).toEqual(['P2-P7', 'P3-P6', 'P1-P5']);
  expect([p2.phase.kind, matchOf(p1.seen, p1.id).players, p8.phase.kind]).toEqual([
    'playing',
    [p1.id, p5.id],
    'result',
  ]);
});

test('a drawn game is played again, and the third in a row goes to the higher seed', () => {
  const {
    room,
    host,
    players: [p1, p2],
  } = gathered('knockout', 2);
  host.send({ type: 'order', member: p2.id, to: 0 }).send({ type: 'event', action: 'start' });
  const verdicts = [1, 2, 3].map(() => {
    room.start(p1, p2);
    for (const player of [p1, p2]) player.topOut();
    room.pass(250);
    return p1.phase.verdict;
  });
  expect(verdicts).toMatchObject([{ winner: null }, { winner: null }, { winner: 0, detail: 'higher-seed' }]);
  expect(table(room)).toEqual(['1 P2', '2 P1']);
});

test('an event survives a crash with its bracket and series scores, and its broken games are played again', () => {
  const { room, players } = started('knockout', 4, { firstTo: 2, plan: { seeding: 'qualifier' } });
  const [p1, p2, p3, p4] = players;
  runRace(room, [p4, p3, p2, p1]);
  room.settle(p1, p4);
  room.start(p3, p2);
  room.restart();
  for (const player of players) player.rejoin();
  expect([pairings(room), room.match.wins, p3.seen.stopped]).toEqual([['P4-P1', 'P3-P2'], [0, 1], 'broken']);
});

test('an entrant with no link keeps its place for longer than ten minutes, and one who leaves gives a walkover', () => {
  const {
    room,
    players: [, , p3, p4],
  } = started('knockout', 4);
  p4.drop();
  p3.send({ type: 'leave' });
  room.pass(WAITS.place + 1000);
  expect([pairings(room), room.results.matches]).toMatchObject([['P1-P4'], [{ winner: 'P2', ruling: 'walkover' }]]);
});

test('a held match waits, and the host can start one whose players are not ready', () => {
  const {
    room,
    host,
    players: [p1, p2, p3, p4],
  } = started('round-robin', 4);
  host.send({ type: 'hold', match: 'all', held: true });
  room.start(p1, p4);
  host.send({ type: 'start', match: keyOf(room, p2) });
  expect([p1, p3].map(({ phase }) => phase.kind)).toEqual(['lobby', 'countdown']);
  host.send({ type: 'hold', match: 'all', held: false });
  expect(p1.phase.kind).toBe('countdown');
});

test('only the host may organise', () => {
  const {
    room,
    players: [p1, p2],
  } = started('knockout', 2);
  const rulings = [
    { type: 'result', match: keyOf(room, p2), places: [[p2.id], [p1.id]] },
    { type: 'event', action: 'end' },
  ];
  expect([...rulings.map((ruling) => p2.rule(ruling)), room.state.progress]).toEqual([
    'not-host',
    'not-host',
    'running',
  ]);
});

test('a correction calls off the final that rested on it, and a new event starts with the same people', () => {
  const {
    room,
    host,
    players: [p1, p2, p3, p4],
  } = started('knockout', 4);
  room.settle(p1, p4);
  room.settle(p2, p3);
  room.start(p1, p2);
  host.send({ type: 'result', match: 'knockout-4-2', places: [[p3.id], [p2.id]] });
  expect([pairings(room), p2.seen]).toMatchObject([['P1-P3'], { round: null, stopped: 'aborted' }]);
  room.settle(p3, p1);
  expect(table(room)).toEqual(['1 P3', '2 P1', '3 P2', '3 P4']);
  host.send({ type: 'event', action: 'new' });
  expect([room.state.progress, room.names(room.state.queue)]).toEqual(['gathering', ['P1', 'P2', 'P3', 'P4']]);
});

test('a latecomer waits in the queue until the host adds it', () => {
  const { room, host } = started('round-robin', 3);
  const late = room.join('Late');
  expect([room.state.queue, pairings(room)]).toEqual([[late.id], ['P2-P3']]);
  host.send({ type: 'enter', member: late.id, entered: true });
  expect([room.state.queue, pairings(room)]).toEqual([[], ['P1-Late', 'P2-P3']]);
});

test('winner stays fills as many pairs of seats as are open, and the host can seat any two', () => {
  const { room, host, players } = gathered('winner-stays', 6, { plan: { pairs: 2 } });
  const [p1, p2, p3, p4, p5, p6] = players.map((player) => player.send(WANT));
  room.start(p1, p2);
  room.settle(p4, p3);
  expect(pairings(room)).toEqual(['P1-P2', 'P5-P4']);
  host.send({ type: 'pair', players: [p6.id, p3.id] }).send({ type: 'pair', players: [p1.id, p5.id] });
  expect([pairings(room), room.names(room.state.queue)]).toEqual([
    ['P1-P2', 'P6-P3'],
    ['P5', 'P4'],
  ]);
});

test('two who each sit alone are brought together', () => {
  const {
    room,
    players: [, p2, p3],
  } = gathered('winner-stays', 4, { plan: { pairs: 2 } });
  for (const player of [p2, p3]) player.send({ type: 'leave' });
  expect(pairings(room)).toEqual(['P1-P4', '-']);
});

test('a look at another format enters all who have not declined, and keeps the table of winner stays', () => {
  const {
    room,
    host,
    players: [p1, p2, , p4],
  } = gathered('winner-stays', 4);
  room.settle(p2, p1);
  p4.send({ type: 'seat', wanted: false });
  const choose = (format) =>
    host.send({ type: 'options', options: { ...room.state.options, plan: { ...DEFAULT_PLAN, format } } });
  choose('knockout');
  expect(room.names(room.state.queue)).toEqual(['P1', 'P2', 'P3']);
  choose('winner-stays');
  expect([pairings(room), table(room)]).toEqual([['P1-P2'], ['1 P2', '2 P1']]);
});

test.each(['winner-stays', 'knockout'])(
  '%s with a number of players starts by itself once they are there',
  (format) => {
    const { room } = gathered(format, 2, { startsAt: 3 });
    expect(pairings(room)).toEqual([]);
    room.join('P3');
    expect(pairings(room)).toHaveLength(1);
  },
);

test('with a typed seed, nobody in a knockout is dealt the same pieces twice, also if a match is played again', () => {
  const {
    room,
    players: [p1, p2, p3, p4],
  } = started('knockout', 4, { seed: 'A08809' });
  const play = (winner, loser) => {
    room.settle(winner, loser);
    return winner.round.players[0].setup.seed;
  };
  const dealt = [play(p1, p4), play(p2, p3)];
  p1.send({ type: 'result', match: 'knockout-4-2', places: null });
  dealt.push(play(p2, p3));
  room.start(p1, p2);
  dealt.push(p1.round.players[0].setup.seed);
  room.restart();
  for (const player of [p1, p2]) player.rejoin();
  dealt.push(play(p1, p2));
  expect(dealt).toEqual(['A08809', ...dealt.slice(0, -1).map((seed) => nextSeed(seed))]);
});

test('the results name the planned format, and outlast New event until the next one starts', () => {
  const { room, host, players } = gathered('knockout', 2);
  expect(room.results).toMatchObject({ event: 'knockout', finished: false });
  host.send({ type: 'event', action: 'start' });
  room.settle(...players);
  host.send({ type: 'event', action: 'new' });
  expect(room.results).toMatchObject({ finished: true, matches: [{ winner: 'P1' }] });
  host.send({ type: 'event', action: 'start' });
  expect(room.results).toMatchObject({ finished: false, matches: [] });
});

test('the results of winner stays follow a change of mode', () => {
  const { room, host, players } = gathered('winner-stays', 2);
  host.send({ type: 'options', options: { ...room.state.options, mode: 'B', region: 'pal' } });
  room.settle(...players);
  expect([room.results.mode, host.event.region]).toEqual(['B', 'pal']);
});

test('racers who share the first place each have a win', () => {
  const { room, players } = started('race', 2);
  room.start(...players);
  for (const player of players) player.topOut();
  room.pass(500);
  expect(room.results.standings.map(({ wins }) => wins)).toEqual([1, 1]);
});

test('CPUs that outlast the last person do not keep its PIN on the room', () => {
  const { room, host } = gathered('knockout', 1);
  room.join('CPU', { cpu: true });
  host.send({ type: 'pin', pin: '1234' }).send({ type: 'leave' });
  const { id } = room.join('Bob');
  expect([id, room.state.host]).toEqual([3, 3]);
});

test('a loser keeps its result on show when the winner’s next match starts', () => {
  const {
    room,
    players: [p1, p2, p3, p4],
  } = started('knockout', 4);
  room.settle(p1, p4);
  room.settle(p2, p3);
  room.start(p1, p2);
  expect([p1, p3, p4].map(({ phase }) => phase.kind)).toEqual(['playing', 'result', 'result']);
});

test('a ruling that cannot be carried out says so, and one that is repeated is no fault', () => {
  const { room, host, players } = started('knockout', 4);
  const [p1, p2, p3, p4] = players;
  room.settle(p1, p4);
  p3.drop();
  const unfit = [
    { type: 'result', match: 'knockout-4-1', places: [[p2.id], [p1.id]] },
    { type: 'result', match: 'knockout-4-1', places: [[p4.id, p1.id]] },
    { type: 'result', match: 'knockout-2-1', places: null },
    { type: 'result', match: 'nowhere', places: [] },
    { type: 'undo', match: 'knockout-4-1' },
    { type: 'order', member: p4.id, to: 1 },
    { type: 'enter', member: room.join('Late').id, entered: true },
    { type: 'enter', member: 999, entered: false },
    { type: 'pair', players: [p1.id, p2.id] },
    { type: 'start', match: 'knockout-4-2' },
    { type: 'hold', match: 'knockout-4-1', held: true },
    { type: 'event', action: 'new' },
  ];
  const { event } = room;
  expect(unfit.map((ruling) => host.rule(ruling))).toEqual(unfit.map(() => 'unfit'));
  expect(host.rule({ type: 'event', action: 'start' })).toBe('done');
  expect(host.rule({ type: 'result', match: 'knockout-4-1', places: [[p1.id], [p4.id]] })).toBe('done');
  expect(room.event).toBe(event);
});

test('undoing a correction brings back the final that it called off, with the games that were won in it', () => {
  const { room, host, players } = started('knockout', 4, { plan: { finalFirstTo: 3 } });
  const [p1, p2, p3, p4] = players;
  room.settle(p1, p4);
  room.settle(p2, p3);
  room.settle(p2, p1);
  const before = room.results;
  host.send({ type: 'result', match: 'knockout-4-2', places: [[p3.id], [p2.id]] });
  expect([pairings(room), room.results.unfinished]).toEqual([['P1-P3'], []]);
  room.restart();
  host.rejoin().send({ type: 'undo', match: 'knockout-4-2' });
  expect([room.results, before.unfinished]).toEqual([before, [{ players: ['P1', 'P2'], wins: [0, 1] }]]);
});

test.each(['winner-stays', 'knockout'])(
  '%s that is ended in the middle of a series exports it as unfinished',
  (format) => {
    const { room, host, players } = started(format, 2, { firstTo: 2 });
    if (format === 'winner-stays') for (const _ of [1, 2]) room.settle(...players);
    room.settle(...players);
    host.send({ type: 'event', action: 'end' });
    expect(room.results).toMatchObject({ finished: true, unfinished: [{ players: ['P1', 'P2'], wins: [1, 0] }] });
    expect(room.results.winners).toEqual(format === 'knockout' ? [] : ['P1']);
  },
);

test('a walkover in a series counts as the wins needed to nil, whoever led', () => {
  const { room, players } = started('round-robin', 2, { firstTo: 3 });
  room.settle(players[1], players[0]);
  players[1].send({ type: 'leave' });
  expect(room.results).toMatchObject({ matches: [{ winner: 'P1', wins: [3, 0], ruling: 'walkover' }], unfinished: [] });
});

test('leaving after the end changes no result', () => {
  const { room, players } = started('round-robin', 3);
  const [p1, p2, p3] = players;
  p3.send({ type: 'leave' });
  room.settle(p2, p1);
  const { results } = room;
  for (const player of [p1, p2]) player.send({ type: 'leave' });
  expect([room.results, results.winners]).toEqual([results, ['P2']]);
});

test('someone who was taken out by mistake can be put back, also if that finished the event', () => {
  const { room, host, players } = started('knockout', 2);
  host.send({ type: 'enter', member: players[1].id, entered: false });
  expect(room.results.winners).toEqual(['P1']);
  host.send({ type: 'enter', member: players[1].id, entered: true });
  expect([pairings(room), room.results.winners, room.state.queue]).toEqual([['P1-P2'], [], []]);
});
