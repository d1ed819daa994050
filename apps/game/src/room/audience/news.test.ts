import { ALL_MATCHES } from '@longbar/match';
import i18next from 'i18next';
import { expect, test } from 'vitest';
import english from '../../../../../locales/en.json';
import { keyOf, started } from '../../../../../packages/match/src/event.fixture';
import { club, start } from '../../../../../packages/match/src/room/club.fixture';
import { speak } from '../../text/translation';
import { callsOf, describeHalt, describeProgress, latestResults, nextCalls } from './news';
import { pageOf } from './turns';
import { screenOptionsOf } from './views';

speak('en', english);
const t = i18next.getFixedT('en');

test('the screen says what is next and what has happened, and when the event is held or ended', () => {
  const { room, host, players } = started('knockout', 4);
  const news = () => {
    const membership = { room: host.seen, event: room.event };
    return [
      describeProgress(t, membership, undefined),
      nextCalls(t, membership, callsOf(t, membership)),
      latestResults(t, membership),
      describeHalt(t, membership),
    ];
  };
  expect(news()).toEqual(['Semi-final', ['P1 vs P4 · Semi-final', 'P2 vs P3 · Semi-final'], [], '']);
  for (const [winner, loser] of [
    [2, 1],
    [0, 3],
  ])
    host.send({
      type: 'result',
      match: keyOf(room, players[winner]),
      places: [[players[winner].id], [players[loser].id]],
    });
  host.send({ type: 'hold', match: ALL_MATCHES, held: true });
  const results = ['P1 beat P4 · Walkover', 'P3 beat P2 · Walkover'];
  expect(news()).toEqual(['Final', ['P1 vs P3 · Held'], results, 'On hold']);
  host.send({ type: 'event', action: 'end' });
  expect(news()).toEqual(['Final result', [], results, 'Ended early']);
});

test('the strip names the match of those who go to a station, and who waits for one in a window', () => {
  const next = ({ room, host }) => {
    start(host);
    const membership = { room: host.seen, event: room.event };
    return nextCalls(t, membership, callsOf(t, membership));
  };
  expect(next(club('knockout', 2, [1, 1]))).toEqual(['Laptop 1: P1', 'Laptop 2: P2', 'P1 vs P2 · Final']);
  expect(next(club('qualifier', 3, [1]))).toEqual(['Laptop 1: P1', 'P2 · Qualifier', 'P3 · Qualifier']);
});

test('the pages of a long list keep the leaders, and show everyone else in turn', () => {
  const pages = [0, 1, 2, 3].map((turn) => pageOf([...'abcdefgh'], 4, turn, 2).join(''));
  expect(pages).toEqual(['abcd', 'abef', 'abgh', 'abcd']);
  expect(pageOf([...'abcde'], 4, 1).join('')).toBe('bcde');
});

test.each([
  ['view=matches', { view: 'matches', matches: 4, cameras: false }],
  ['view=matches&count=2', { view: 'matches', matches: 2, cameras: false }],
  ['view=match&cameras&count=2', { view: 'match', matches: 1, cameras: true }],
  ['view=nonsense&cameras=off', { view: null, matches: 1, cameras: false }],
])('the query %s', (query, options) => {
  expect(screenOptionsOf(new URLSearchParams(query))).toEqual(options);
});
