import i18next from 'i18next';
import { expect, test } from 'vitest';
import { gathered, started } from '../../../../../packages/match/src/event.fixture';
import { club, sitDown, start } from '../../../../../packages/match/src/room/club.fixture';
import '../../app/services.fixture';
import { describeNext, describeNextHere } from './next-up';

const next = ({ id, seen, event }) => describeNext(i18next.t, { id, room: seen, event });

test('everyone in a knockout is told what is next for them', () => {
  const { room, players } = started('knockout', 5);
  const [p1, p2, p3, p4, p5] = players;
  expect([p1, p2, p4].map(next)).toEqual(['You play the winner of P4 and P5', 'You play P3', 'You play P5']);
  room.settle(p2, p3);
  expect([p2, p3].map(next)).toEqual(['Your next opponent is not known yet', 'You are out, in 3rd place']);
  room.settle(p4, p5);
  room.settle(p1, p4);
  room.settle(p2, p1);
  expect([p2, p1, p5].map(next)).toEqual(['You finished 1st', 'You finished 2nd', 'You finished 5th']);
});

test('a station speaks to its guests, and not to whoever lent it', () => {
  const { room, laptops, host } = club('knockout', 2, [2]);
  start(host);
  const here = [host, ...Object.values(sitDown(room, laptops))].map(({ id, seen, event }) => ({
    id,
    room: seen,
    event,
  }));
  expect(describeNextHere(i18next.t, here)).toBe('P1: You play P2 · P2: You play P1');
});

test('whoever sits out a stage of a round robin is told whom they wait for', () => {
  expect(next(started('round-robin', 3).players[0])).toBe('You play P3 when their match ends');
});

test('a host who is late for its own event is not told to ask the host', () => {
  const { host } = gathered('knockout', 3);
  host
    .send({ type: 'seat', wanted: false })
    .send({ type: 'event', action: 'start' })
    .send({ type: 'seat', wanted: true });
  expect(next(host)).toBe('Add yourself under Organise, or wait for the next event');
});

test('the queue of winner stays is counted', () => {
  const { players } = gathered('winner-stays', 14);
  for (const player of players.slice(0, 13)) player.send({ type: 'seat', wanted: true });
  expect([8, 12, 13].map((index) => next(players[index]))).toEqual([
    '7th in the queue',
    '11th in the queue',
    'You are watching',
  ]);
});
