import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_WINDOW, RANKINGS } from '../model/window';
import { scheduleOf } from './formats';
import { attempted, eventOf, places, playOut, win, winners } from './formats.fixture';
import { resultsOf } from './results';
import { eventAfter } from './rulings';

const ROOM = { matches: [], members: [{ id: 9, name: 'Late' }], standIn: null };
const rule = (event, ruling, room = ROOM) => eventAfter(event, room, ruling);

function closed(format, scores, window) {
  const event = eventOf(format, scores.length, { seeding: 'window', window: { ...DEFAULT_WINDOW, ...window } });
  return { ...attempted(event, scores), windowPhase: 'closed' };
}

const seeded = (format, scores, cut) => rule(closed(format, scores), { type: 'seeds', cut });
const ranking = (scores, window) => places(closed('qualifier', scores, window)).map(([place, id]) => `${place}:P${id}`);

test('the best score ranks, the second best parts a tie, and the third does not', () => {
  expect(ranking([[5, 9], [9, 7, 1], [2, 7, 9], [10], [], [0], []])).toEqual(
    '1:P4 2:P3 2:P2 4:P1 5:P6 6:P5 6:P7'.split(' '),
  );
});

test('in the mean of the best three, a game that was not played counts as nothing', () => {
  expect(ranking([[100], [40, 1, 40, 40], [60, 60], [41, 40, 40]], { rankBy: 'best-three' })).toEqual(
    '1:P4 2:P3 2:P2 4:P1'.split(' '),
  );
});

test('games over the mark rank, and then the best score under it', () => {
  expect(
    ranking(
      [
        [999, 10],
        [100, 100],
        [101, 99, 5],
        [99, 99],
      ],
      { rankBy: 'over', mark: 100 },
    ),
  ).toEqual('1:P2 2:P3 3:P1 4:P4'.split(' '));
});

test('the results list every entrant of the window with its scores, and a window with no game has no winner', () => {
  const { window, standings, winners: names, finished } = resultsOf(closed('qualifier', [[], [3, 8], [5]]), 'room');
  expect(window).toEqual([
    { place: 1, name: 'P2', scores: [8, 3] },
    { place: 2, name: 'P3', scores: [5] },
    { place: 3, name: 'P1', scores: [] },
  ]);
  expect([finished, names, standings.map(({ points }) => points)]).toEqual([true, ['P2'], [8, 5, 0]]);
  expect(winners(closed('qualifier', [[], []]))).toEqual([]);
  expect(resultsOf(eventOf('knockout', 2), 'room').window).toBeNull();
});

test('nothing is due until the seeds are confirmed, and those who miss the cut follow in the table', () => {
  const scores = [[1], [6], [], [4], [5], [3], [1]];
  expect(scheduleOf(closed('knockout', scores))).toMatchObject({ due: [], seeds: [], finished: false });
  const event = seeded('knockout', scores, 4);
  expect(scheduleOf(event).due.map(({ players }) => players)).toEqual([
    [2, 6],
    [5, 4],
  ]);
  expect(places(playOut(event)).map(([place, id]) => `${place}:P${id}`)).toEqual(
    '1:P2 2:P4 3:P5 3:P6 5:P1 5:P7 7:P3'.split(' '),
  );
});

test.each([
  ['further scores part a tie at the cut', [[9], [5, 4, 1], [5, 4, 2]], [1, 3]],
  ['no more than the cut go on, though all are tied', [[0], [0], [0]], [1, 2]],
  ['those with no game do not fill it up', [[9], [], [5], [], []], [1, 3], 4],
  ['but go on if they all fit', [[], [9], [5]], [2, 3, 1], 4],
  ['or if nobody would have an opponent', [[], [9], []], [2, 1]],
])('%s', (_, scores, seeds, cut = 2) => {
  expect(scheduleOf(seeded('knockout', scores, cut)).seeds).toEqual(seeds);
});

test('whoever withdraws before the seeds are confirmed leaves the place to the next, and afterwards to nobody', () => {
  const event = closed('knockout', [[9], [8], [7]]);
  expect(scheduleOf(rule({ ...event, withdrawn: [1] }, { type: 'seeds', cut: 2 })).seeds).toEqual([2, 3]);
  expect(winners({ ...rule(event, { type: 'seeds', cut: 2 }), withdrawn: [1] })).toEqual([2]);
});

test('the window parts those whom a round robin leaves tied', () => {
  const results = [
    [1, 2],
    [2, 3],
    [3, 1],
  ];
  const event = results.reduce((before, pair) => win(before, ...pair), seeded('round-robin', [[1], [3], [2]], null));
  expect(places(event)).toEqual([
    [1, 2],
    [2, 3],
    [3, 1],
  ]);
});

test('a struck game changes confirmed seeds only while that undoes no match', () => {
  const event = seeded('knockout', [[9], [8], [7], [6], [5, 1]], 4);
  const strike = (round) => ({ type: 'strike', round, struck: true });
  expect(scheduleOf(rule(event, strike(1))).seeds).toEqual([2, 3, 4, 5]);
  expect(rule(win(event, 1, 4), strike(1))).toBe('unfit');
  expect(resultsOf(rule(win(event, 1, 4), strike(6)), 'room').window.at(-1).scores).toEqual([5]);
  const standIn = { before: { id: 1, duels: 0, races: 0, withdrawn: 0, attempts: 1 } };
  expect(rule(event, strike(1), { ...ROOM, standIn })).toBe('too-old');
});

test('confirmed seeds can be moved, and a latecomer is the last of them', () => {
  const event = seeded('knockout', [[9], [8], [7], [6]], 3);
  expect(scheduleOf(rule(event, { type: 'order', member: 3, to: 0 })).seeds).toEqual([3, 1, 2]);
  expect(scheduleOf(rule(event, { type: 'enter', member: 9, entered: true })).seeds).toEqual([1, 2, 3, 9]);
});

test('no place in a window depends on the order of entrants or games, and no further game costs a place', () => {
  const scores = fc.array(fc.array(fc.nat(6), { maxLength: 5 }), { minLength: 2, maxLength: 8 });
  const property = fc.property(scores, fc.constantFrom(...RANKINGS), fc.nat(6), (all, rankBy, extra) => {
    const event = closed('qualifier', all, { rankBy, mark: 4 });
    const byId = (each) => Object.fromEntries(places(each).map(([place, id]) => [id, place]));
    const reversed = { ...event, entrants: event.entrants.toReversed(), attempts: event.attempts.toReversed() };
    expect(byId(reversed)).toEqual(byId(event));
    expect(byId(attempted(event, [[extra]]))[1]).toBeLessThanOrEqual(byId(event)[1]);
  });
  fc.assert(property);
});
