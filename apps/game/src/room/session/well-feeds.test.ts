import { snapshotOf, startPlay } from '@longbar/engine';
import { expect, test } from 'vitest';
import { SETUP } from '../../app/services.fixture';
import { WellFeeds } from './well-feeds';

test('with no time to paint text, a piece moves and new totals wait for the next call', () => {
  const start = snapshotOf(startPlay(SETUP));
  const client = { shown: { snapshots: [start, start, start] }, others: [], scores: [], secondsLeft: null };
  const feeds = new WellFeeds(() => client);
  const seen = () => [feeds.of(client.shown).map((feed) => feed.get().frame), feeds.scores.get()];
  expect(seen()).toEqual([[0, 0, 0], []]);
  client.shown.snapshots = [{}, { score: 40 }, { lines: 1 }].map((totals) => ({ ...start, frame: 1, ...totals }));
  client.scores = [[2, 1, 40, 0]];
  feeds.publish([], () => false);
  expect(seen()).toEqual([[1, 0, 0], []]);
  feeds.publish([], () => true);
  expect(seen()).toEqual([[1, 1, 1], client.scores]);
});
