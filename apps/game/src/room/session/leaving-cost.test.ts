import { expect, test } from 'vitest';
import { gathered, runRace, started } from '../../../../../packages/match/src/event.fixture';
import { leavingCosts } from './leaving-cost';

const GUEST = { runsRoom: false, isLocal: false, isStation: false };
const OWNER = { ...GUEST, runsRoom: true };
const costsFor = (people, device = GUEST) =>
  leavingCosts(
    [people].flat().map(({ id, seen, event, shown }) => ({ id, room: seen, event, shown })),
    device,
  );

test('someone who is out of a knockout loses nothing by leaving, and someone who is still in loses the rest', () => {
  const { room, players } = started('knockout', 4);
  const [p1, , , p4] = players;
  room.settle(p1, p4);
  expect([costsFor(p4), costsFor(p1), costsFor([p4, p1])]).toEqual([[], ['event'], ['event']]);
  expect(costsFor(p4, OWNER)).toEqual(['room', 'unfinished']);
});

test('a racer leaves the whole cup until its last race, and loses nothing once its game in that one is over', () => {
  const { room, players, host } = started('race', 3, { plan: { races: 2 } });
  expect([costsFor(host), costsFor(host, { ...GUEST, isLocal: true })]).toEqual([['cup'], ['local']]);
  runRace(room, players);
  expect(costsFor(host)).toEqual(['race']);
  room.start(...players);
  const { id, seen, event } = host;
  const withGame = (isLive) => costsFor({ id, seen, event, shown: { own: {}, isLive } });
  expect([withGame(true), withGame(false)]).toEqual([['race'], []]);
});

test('a seat costs something only once its series has begun', () => {
  const { room, players } = gathered('winner-stays', 2, { firstTo: 2 });
  expect(costsFor(players[0])).toEqual([]);
  room.settle(...players);
  expect(costsFor(players[0])).toEqual(['series']);
});

test('someone on the roster loses only a game that is running', () => {
  const { room, host, players } = started('knockout', 2);
  host.send({ type: 'roster', names: ['P2'] });
  expect(costsFor(players[1])).toEqual([]);
  room.start(...players);
  expect(costsFor(players[1])).toEqual(['game']);
});

test('closing the room costs a game only to someone who is playing one, and an event only while it runs', () => {
  const open = gathered('winner-stays', 3);
  const [first, second, watcher] = open.players;
  expect(costsFor(first, OWNER)).toEqual(['room']);
  open.room.start(first, second);
  expect([costsFor(first, OWNER), costsFor(watcher, OWNER)]).toEqual([['room', 'duel'], ['room']]);

  const { room, players, host } = gathered('knockout', 2);
  expect(costsFor(host, OWNER)).toEqual(['room']);
  host.send({ type: 'event', action: 'start' });
  expect(costsFor(host, OWNER)).toEqual(['room', 'unfinished']);
  room.settle(...players);
  expect(costsFor(host, OWNER)).toEqual(['room']);
});
