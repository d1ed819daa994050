import { expect, test } from 'vitest';
import { gathered, pairings, started } from '../event.fixture';
import { WAITS } from '../model/limits';
import { DEFAULT_WINDOW } from '../model/window';

const terms = (window, rest) => ({ plan: { seeding: 'window', window: { ...DEFAULT_WINDOW, ...window } }, ...rest });
const scoresIn = (room) => Object.fromEntries(room.results.window.map(({ name, scores }) => [name, scores.length]));
const clockOf = (who) => who.got('scores').at(-1).secondsLeft;

function begin(room, who, level = 0) {
  who.send({ type: 'attempt', level });
  room.pass(WAITS.windowCountdown);
  return who;
}

/** A game that is given up on that frame. A longer one scores more. */
function play(room, who, frames) {
  begin(room, who).playTo(frames).finish();
  room.pass(250);
}

test('each plays on a level and a seed of their own, with no pause, and sees nobody else’s game', () => {
  const { room, players, host } = started('qualifier', 3, terms({}, { seed: null, pausing: true }));
  const [ann, bob, cat] = players;
  host.send({ type: 'hold', match: 'all', held: true });
  for (const who of [ann, bob]) who.send({ type: 'ready', ready: true });
  host.send({ type: 'hold', match: 'all', held: false });
  expect(cat.round).toBeNull();
  begin(room, cat, 19).say('pause');
  const games = players.map(({ round }) => round.players[0]);
  expect(games.map(({ id, setup }) => [id, setup.level])).toEqual([
    [ann.id, 0],
    [bob.id, 0],
    [cat.id, 19],
  ]);
  expect(new Set(games.map(({ setup }) => setup.seed)).size).toBe(3);
  expect(cat.round.phase).toEqual({ kind: 'playing', pause: null });
});

test('a restart keeps the score so far and deals anew, unless nothing was scored', () => {
  const { room, host } = started('qualifier', 2, terms());
  const { seed } = begin(room, host).round.players[0].setup;
  const { score } = host.playTo(200).play.game;
  host.finish({ conceded: true }).send({ type: 'attempt', level: 5 });
  room.pass(250);
  expect(room.results.window[0]).toEqual({ place: 1, name: 'P1', scores: [score] });
  expect(host.round).toMatchObject({ phase: { kind: 'countdown' }, players: [{ setup: { level: 5 } }] });
  expect([score > 0, host.round.players[0].setup.seed === seed, room.replays.size]).toEqual([true, false, 1]);
  host.finish({ conceded: true });
  room.pass(250);
  expect([room.event.attempts.length, room.replays.size]).toEqual([1, 1]);
});

test('a double click starts one game', () => {
  const { room, host } = started('qualifier', 2, terms());
  play(room, host.send({ type: 'attempt', level: 0 }), 100);
  expect(host.round.phase.kind).toBe('ranked');
});

test('a false score counts for nothing, and its player may go on', () => {
  const { room, host } = started('qualifier', 2, terms());
  begin(room, host)
    .playTo(100)
    .finish({ snapshot: { score: 999_999 } });
  room.pass(250);
  expect(scoresIn(room)).toEqual({ P1: 0, P2: 0 });
  play(room, host, 100);
  expect(scoresIn(room)).toEqual({ P1: 1, P2: 0 });
});

test('nobody is shown a game until it has been saved', () => {
  const { room, host, players } = started('qualifier', 2, terms());
  const waiting = [];
  room.keeper.whenTried = (callback) => waiting.push(callback);
  play(room, host, 100);
  room.pass(2000);
  expect(players.map(({ event }) => event.attempts.length)).toEqual([0, 0]);
  for (const callback of waiting) callback();
  room.pass(250);
  expect(players.map(({ event }) => event.attempts.length)).toEqual([1, 1]);
});

test('in a large window, a player hears of its own game at once and of the others at intervals', () => {
  const { room, players } = started('qualifier', 12, terms());
  const [, bob, ...others] = players;
  const views = bob.got('room').length;
  for (const who of others) who.send({ type: 'attempt', level: 0 });
  expect(bob.got('room')).toHaveLength(views);
  room.pass(500);
  expect(bob.seen.matches.filter(({ playing }) => playing)).toHaveLength(10);
  expect(bob.send({ type: 'attempt', level: 0 }).phase.kind).toBe('countdown');
});

test('a game that runs when time is up may be finished, and no other starts', () => {
  const { room, players } = started('qualifier', 2, terms({ minutes: 0.1 }));
  const [ann, bob] = players;
  begin(room, ann).playTo(100);
  room.pass(5000);
  expect([begin(room, bob).round, room.state.progress, pairings(room)]).toEqual([null, 'running', ['P1']]);
  ann.topOut().send({ type: 'attempt', level: 0 });
  room.pass(250);
  expect([room.results.finished, room.results.winners, ann.round.phase.kind]).toEqual([true, ['P1'], 'ranked']);
  for (const action of ['new', 'start']) ann.send({ type: 'event', action });
  expect([room.state.progress, ann.round]).toEqual(['running', null]);
});

test('the clock stands while the event is held, and from a crash until someone is back', () => {
  const { room, host } = started('qualifier', 2, terms({ minutes: 2 }));
  play(room, host, 100);
  room.pass(17_750);
  host.send({ type: 'hold', match: 'all', held: true });
  room.pass(60_000);
  expect([clockOf(host), begin(room, host).round.phase.kind]).toEqual([100, 'ranked']);
  host.send({ type: 'hold', match: 'all', held: false });
  room.pass(12_000);
  expect(host.round.phase.kind).toBe('ranked');
  room.restart();
  room.visitors = [];
  room.pass(200_000);
  host.rejoin();
  room.pass(1000);
  expect([clockOf(host), scoresIn(room)]).toEqual([89, { P1: 1, P2: 0 }]);
});

test('a game goes on over a lost link, and one who leaves keeps the games that were played', () => {
  const { room, players } = started('qualifier', 2, terms());
  const [, bob] = players;
  begin(room, bob).playTo(50).drop();
  room.pass(5000);
  bob.rejoin().topOut();
  room.pass(250);
  bob.send({ type: 'leave' });
  expect([scoresIn(room), room.event.withdrawn]).toEqual([{ P1: 0, P2: 1 }, [bob.id]]);
});

test('a latecomer enters by asking, a CPU by coming, and neither once time is up', () => {
  const { room, host } = started('knockout', 2, terms());
  const [late, fan] = [room.join('Late'), room.join('Fan')];
  room.join('CPU', { cpu: true });
  play(room, late.send({ type: 'seat', wanted: true }), 100);
  host.rule({ type: 'window', action: 'close' });
  fan.send({ type: 'seat', wanted: true });
  expect(scoresIn(room)).toEqual({ Late: 1, P1: 0, P2: 0, CPU: 0 });
});

test('the host ends the window, stops the last game as it stands, strikes one, and confirms the seeds', () => {
  const { room, host, players } = started('knockout', 4, terms());
  const [, bob, cat, dan] = players;
  for (const [who, frames] of [
    [host, 100],
    [bob, 200],
    [cat, 300],
  ])
    play(room, who, frames);
  begin(room, dan).playTo(400);
  expect(host.rule({ type: 'window', action: 'close' })).toBe('done');
  expect([host.rule({ type: 'seeds', cut: 2 }), dan.round.phase.kind]).toEqual(['unfit', 'playing']);
  host.rule({ type: 'window', action: 'stop' });
  expect(dan.round.phase.kind).toBe('checking');
  dan.finish();
  room.pass(10_000);
  expect([pairings(room), scoresIn(room).P4]).toEqual([[], 1]);
  expect(bob.rule({ type: 'seeds', cut: 2 })).toBe('not-host');
  host.rule({ type: 'strike', round: room.event.attempts[2].round, struck: true });
  expect([host.rule({ type: 'seeds', cut: 2 }), host.rule({ type: 'seeds', cut: 2 })]).toEqual(['done', 'done']);
  expect([pairings(room)[0].split('-').sort(), dan.round]).toEqual([['P2', 'P4'], null]);
});

test('a room that starts by itself confirms its own seeds, also after a restart', () => {
  const { room, players } = gathered('knockout', 3, terms({ minutes: 0.5, cut: 2 }, { startsAt: 3 }));
  play(room, players[2], 300);
  play(room, players[1], 100);
  room.restart();
  for (const who of players) who.rejoin();
  room.pass(31_000);
  expect(pairings(room)).toEqual(['P3-P2']);
});

function club(people) {
  const { room } = gathered('qualifier', 0, terms());
  const laptop = room.join('L', { device: 'laptop' });
  laptop.send({ type: 'roster', names: Array.from({ length: people }, (_, index) => `P${index + 1}`) });
  laptop.send({ type: 'lend', member: laptop.id, seats: 2 });
  for (const { id } of room.state.members.filter(({ listed }) => listed)) laptop.send({ type: 'check-in', member: id });
  laptop.send({ type: 'event', action: 'start' });
  const called = () => room.names(room.state.stations[0].guests).join();
  return {
    room,
    laptop,
    called,
    sit: () => room.join('', { guest: room.state.stations[0].guests[0], device: 'laptop' }),
  };
}

test('a station takes people in turn: a turn outlasts an early restart, and passes if nobody comes', () => {
  const { room, called, sit } = club(3);
  expect([called(), room.names(room.state.turns)]).toEqual(['P1', ['P2', 'P3']]);
  const first = sit();
  room.pass(30_000);
  play(room, first, 100);
  room.pass(30_000);
  play(room, first, 100);
  expect([called(), begin(room, first).round.phase.kind]).toEqual(['P1', 'ranked']);
  room.pass(WAITS.stationResult);
  expect([called(), room.names(room.state.turns), scoresIn(room).P1]).toEqual(['P2', ['P3', 'P1'], 2]);
  room.pass(WAITS.idleTurn);
  expect(called()).toBe('P3');
  room.pass(WAITS.idleTurn);
  expect(called()).toBe('P1');
});

test('a hold costs nobody their turn at a station', () => {
  const { room, laptop, called } = club(2);
  laptop.send({ type: 'hold', match: 'all', held: true });
  room.pass(2 * WAITS.idleTurn);
  laptop.send({ type: 'hold', match: 'all', held: false });
  room.pass(WAITS.idleTurn - 1000);
  expect(called()).toBe('P1');
});
