import { expect, test } from 'vitest';
import { gathered, pairings, started } from '../event.fixture';
import { ALL_MATCHES, isFriendly } from '../model/match';
import { calls, club, sitDown, start } from './club.fixture';

const ask = (who, member) => who.send({ type: 'friendly', wanted: true, member });
const friendlies = (room) => pairings(room).filter((_, index) => isFriendly(room.state.matches[index].key));
const giveTo = (host, match, ...ids) => host.rule({ type: 'result', match, places: ids.map((id) => [id]) });

/** A knockout of four at its final, beside which P3 and P4 have a friendly. */
function besideFinal(terms) {
  const { room, players, host } = started('knockout', 4, terms);
  const [p1, p2, p3, p4] = players;
  room.settle(p1, p4);
  room.settle(p2, p3);
  for (const who of players) ask(who);
  return { room, host, p1, p2, p3, p4 };
}

test('two who are out play as many games as they like, which change nothing in the event or on its screen', () => {
  const { room, p1, p2, p3, p4 } = besideFinal({ seed: 'A08809' });
  const screen = room.join('Screen', { screen: true });
  const before = [room.event, room.results, room.server.state.saved.dealt];
  room.settle(p3, p4);
  room.start(p3, p4);
  expect([p3.phase.kind, screen.seen.round, screen.seen.matches.length]).toEqual(['playing', null, 1]);
  p3.finish();
  p4.finish();
  room.pass(250);
  expect([p4.phase.verdict.winner, pairings(room)]).toEqual([1, ['P1-P2', 'P3-P4']]);
  expect([room.event, room.results, room.server.state.saved.dealt]).toEqual(before);
  room.start(p1, p2);
  expect(p1.round.players[0].setup.seed).not.toBe(p3.round.players[0].setup.seed);
});

test('nobody who has a match to come gets a friendly, nor does anyone before the event', () => {
  const { room, players } = started('double-elimination', 4);
  room.settle(players[0], players[3]);
  for (const who of players) ask(who);
  expect([friendlies(room), room.state.freeForFriendlies]).toEqual([[], []]);
  const early = club('knockout', 2, [2]);
  ask(early.host);
  expect(friendlies(early.room)).toEqual([]);
});

test('the host can neither hold nor decide a friendly, and it keeps no option from changing', () => {
  const { room, host, p3, p4 } = besideFinal();
  host.rule({ type: 'hold', match: ALL_MATCHES, held: true });
  room.start(p3, p4);
  expect(giveTo(host, p3.round.match, p3.id, p4.id)).toBe('unfit');
  host.send({ type: 'options', options: { ...room.state.options, level: 7 } });
  expect([p3.phase.kind, room.state.options.level]).toEqual(['playing', 7]);
});

test('a correction calls a player out of a friendly at once', () => {
  const { room, host, p1, p3, p4 } = besideFinal();
  room.start(p3, p4);
  giveTo(host, 'knockout-4-1', p4.id, p1.id);
  expect([pairings(room), p3.seen.stopped, p4.seen.round]).toEqual([['P4-P2'], 'friendly', null]);
});

test('a friendly makes way for someone else who is called to its device', () => {
  const { room } = gathered('knockout', 0);
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => room.join(name, { device: name }));
  ann.rule({ type: 'event', action: 'start' });
  const [di, ed] = [room.join('Di', { device: 'Ann' }), room.join('Ed', { device: 'Ed' })];
  room.start(ask(di), ask(ed));
  expect(di.phase.kind).toBe('playing');
  room.settle(bo, cy);
  room.start(ann, bo);
  expect([pairings(room), ann.phase.kind, ask(di).seen.stopped]).toEqual([['Ann-Bo'], 'playing', 'friendly']);
});

test('either player ends a friendly by saying so or by leaving, and a restart keeps it', () => {
  const { room, p1, p2, p3, p4 } = besideFinal();
  room.restart();
  for (const who of [p1, p2, p3, p4]) who.rejoin();
  expect(friendlies(room)).toEqual(['P3-P4']);
  p4.send({ type: 'friendly', wanted: false });
  expect(friendlies(room)).toEqual([]);
  room.start(ask(p4), ask(p3));
  p3.send({ type: 'leave' });
  p4.finish();
  room.pass(250);
  expect([p4.phase.kind, friendlies(room), room.results.matches.length]).toEqual(['result', [], 2]);
});

test('a game that is running outlasts the final, but not a new event', () => {
  const { room, host, p1, p2, p3, p4 } = besideFinal();
  room.start(p3, p4);
  giveTo(host, 'knockout-2-1', p1.id, p2.id);
  expect([room.state.progress, p3.phase.kind]).toEqual(['finished', 'playing']);
  host.rule({ type: 'event', action: 'new' });
  expect([room.state.matches, room.state.queue.length]).toEqual([[], 4]);
});

test('a free station takes two who are out, and the event takes it back in the same instant that it needs it', () => {
  const { room, laptops, host } = club('knockout', 8, [2, 2]);
  const id = (name) => room.state.members.find((member) => member.name === name).id;
  start(host);
  giveTo(host, 'knockout-8-1', id('P1'), id('P8'));
  ask(laptops[0], id('P8'));
  expect([calls(room), friendlies(room)]).toEqual([['P2+P7', 'P4+P5'], []]);
  host.rule({ type: 'hold', match: 'knockout-4-1', held: true });
  giveTo(host, 'knockout-8-2', id('P4'), id('P5'));
  giveTo(host, 'knockout-8-3', id('P2'), id('P7'));
  for (const name of ['P1', 'P8', 'P7', 'P5']) ask(laptops[0], id(name));
  expect(calls(room)).toEqual(['P8+P7', 'P3+P6']);
  const { P7, P8 } = sitDown(room, laptops);
  room.settle(P7, P8);
  room.start(P7, P8);
  expect(P7.phase.kind).toBe('playing');
  host.rule({ type: 'hold', match: 'knockout-4-1', held: false });
  expect([calls(room), friendlies(room), room.results.matches.length]).toEqual([['P1+P4', 'P3+P6'], [], 3]);
});
