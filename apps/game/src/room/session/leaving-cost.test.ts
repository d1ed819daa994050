import { expect, test } from 'vitest';
import { gathered, started } from '../../../../../packages/match/src/event.fixture';
import { leavingCost } from './leaving-cost';

const GUEST = { runsRoom: false, isStation: false };
const costFor = (people, device = GUEST) =>
  leavingCost(
    [people].flat().map(({ id, seen, event }) => ({ id, room: seen, event })),
    device,
  );

test('someone who is out of a knockout loses nothing by leaving, and someone who is still in loses the rest', () => {
  const { room, players } = started('knockout', 4);
  const [p1, , , p4] = players;
  room.settle(p1, p4);
  expect([costFor(p4), costFor(p1), costFor([p4, p1]), costFor(p4, { ...GUEST, runsRoom: true })]).toEqual([
    null,
    'event',
    'event',
    'room',
  ]);
});

test('a racer leaves the whole cup, and a seat costs something only once its series has begun', () => {
  expect(costFor(started('race', 3).host)).toBe('cup');
  const { room, players } = gathered('winner-stays', 2, { firstTo: 2 });
  expect(costFor(players[0])).toBeNull();
  room.settle(...players);
  expect(costFor(players[0])).toBe('series');
});

test('someone on the roster loses only a game that is running', () => {
  const { room, host, players } = started('knockout', 2);
  host.send({ type: 'roster', names: ['P2'] });
  expect(costFor(players[1])).toBeNull();
  room.start(...players);
  expect(costFor(players[1])).toBe('game');
});
