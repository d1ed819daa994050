import { Coach, readGames } from '@longbar/bot';
import { advance, parseRuns, resultOf, startPlay } from '@longbar/engine';
import { expect, test, vi } from 'vitest';
import { botGame } from '../../../../packages/bot/src/played.fixture';
import { openStores } from '../app/services.fixture';
import { mistakeAt, retryPlan, verdictOf } from '../play/retry';
import { dealMistake, withSolved } from '../storage/mistakes';
import { gamesIn, withGame } from '../storage/progress';
import { flushStores } from '../storage/stores';
import { regrade } from './regrade';
import { ReviewJob } from './review-job';

const DATE = '2026-05-17T19:30:00.000Z';
const { play, recording, planted } = botGame(5, {}, 12, 9);

function replayBy(name) {
  return { date: DATE, kind: 'solo', players: [{ name, recording, result: resultOf(play.game) }], winner: null };
}

function fakeWorker() {
  const worker = {
    terminate: vi.fn(),
    postMessage({ recordings, styles }) {
      const judge = ({ landings, style }) => landings.map((landing) => new Coach(style).judge(landing));
      worker.onmessage({ data: readGames(recordings, styles).map(judge) });
    },
  };
  return worker;
}

async function reviewed(services, name = 'Player') {
  const job = new ReviewJob(services, replayBy(name));
  const start = vi.fn(fakeWorker);
  job.run(start);
  await vi.waitFor(() => expect(job.findings.get().done).toBe(1));
  await flushStores(services);
  return { review: job.findings.get().reviews[0], workers: start.mock.calls.length };
}

test('a review is kept whole, and one that is damaged is worked out again', async () => {
  const services = await openStores();
  const { files } = services.storage;
  const first = await reviewed(services);
  expect(await reviewed(await openStores(services.storage))).toEqual({ review: first.review, workers: 0 });
  files.set('reviews.json', files.get('reviews.json').replace('[[[[', '[[[["x",'));
  expect(await reviewed(await openStores(services.storage))).toEqual({ review: first.review, workers: 1 });
});

test('a review that is cancelled stops its worker, and keeps nothing', async () => {
  const services = await openStores();
  const worker = { terminate: vi.fn(), postMessage: vi.fn() };
  const cancel = new ReviewJob(services, replayBy('Player')).run(() => worker);
  await vi.waitFor(() => expect(worker.postMessage).toHaveBeenCalled());
  cancel();
  expect([worker.terminate.mock.calls.length, services.reviews.value.reviews]).toEqual([1, []]);
});

test('the player’s own game gives its accuracy to the progress and its mistakes to the drill, and no other does', async () => {
  const [own, other] = [await openStores(), await openStores()];
  own.progress.update((before) => withGame(before, play, DATE));
  const { review } = await reviewed(own, 'Typed at the high score');
  await reviewed(other, 'Player');
  const reopened = await openStores(own.storage);
  expect(gamesIn(reopened.progress.value, 'nes/ntsc/A')).toMatchObject([{ accuracy: review.accuracy }]);
  expect(reopened.practice.value.mistakes.map(({ made }) => made.x)).toEqual([
    review.moments[planted - 1].landing.piece.x,
  ]);
  expect([other.practice.value.mistakes, other.progress.value.games]).toEqual([[], []]);
});

test('a review for other hands is kept beside the own one, and changes neither the progress nor the drill', async () => {
  const services = await openStores();
  services.progress.update((before) => withGame(before, play, DATE));
  const job = new ReviewJob(services, replayBy('Player'), ['das']);
  job.run(fakeWorker);
  await vi.waitFor(() => expect(job.findings.get().done).toBe(1));
  expect(job.findings.get().reviews[0].style.autoShift).toBe(true);
  expect([gamesIn(services.progress.value, 'nes/ntsc/A')[0].accuracy, services.practice.value.mistakes]).toEqual([
    null,
    [],
  ]);
  expect([(await reviewed(services)).workers, services.reviews.value.reviews.length]).toEqual([1, 2]);
});

test('an earlier coach’s accuracy is worked out again where the replay is there, and else stays out of the chart', async () => {
  const services = await openStores();
  const rows = [Date.parse(DATE), 1].map((time) => `${time} nes/ntsc/A 18 100 10 4 - 12.5`);
  services.progress.update(() => ({ seeded: true, games: rows }));
  await services.replays.saveOwn('game', replayBy('Player'));
  const accuracies = () => gamesIn(services.progress.value, 'nes/ntsc/A').map(({ accuracy }) => accuracy);
  expect(accuracies()).toEqual([null, null]);
  const left = [];
  await regrade(services, new AbortController().signal, (games) => left.push(games), fakeWorker);
  expect([left, services.practice.value.mistakes, services.progress.value.games[1]]).toEqual([[1, 0], [], rows[1]]);
  expect(accuracies()).toEqual([null, (await reviewed(await openStores())).review.accuracy]);
});

test('in a match against someone of the same name, the drill gets the player’s own mistakes', async () => {
  const services = await openStores();
  const other = botGame(5, {}, 12, 14);
  services.history.update(() => ({
    games: [{ id: 'room-4-1', date: DATE, opponent: 'Player', scores: [other.play.game.score, 0] }],
  }));
  const own = { name: 'Player', recording: other.recording, result: resultOf(other.play.game) };
  const { players, ...solo } = replayBy('Player');
  const job = new ReviewJob(services, { ...solo, kind: 'match', players: [...players, own] });
  job.run(fakeWorker);
  await vi.waitFor(() => expect(job.findings.get().done).toBe(1));
  const { worst, style } = job.findings.get().reviews[1];
  expect(services.practice.value.mistakes).toEqual([mistakeAt(worst[0], style)]);
});

test('a new try is told from the old one', async () => {
  const services = await openStores();
  await services.replays.saveOwn('game', replayBy('Player'));
  const { piece } = (await reviewed(services)).review.worst[0].better;
  const [mistake] = services.practice.value.mistakes;
  const verdictAt = ({ turn, x }) => {
    const { setup, goal } = retryPlan(mistake);
    const tried = startPlay(setup);
    const inputs = `1. ${'1A 1. '.repeat(turn)}${`1${x < 5 ? 'L' : 'R'} 1. `.repeat(Math.abs(x - 5))}99.`;
    for (const { frames, buttons } of parseRuns(inputs))
      for (let frame = 0; frame < frames && !goal.outcome(tried); frame++) advance(tried, buttons);
    return goal.outcome(tried);
  };
  expect([verdictAt(piece), verdictAt(mistake.made)]).toMatchObject([
    { verdict: 'best', passed: true },
    { verdict: 'same', passed: false },
  ]);
});

test.each([
  [50, 13_000, 'better'],
  [70, 13_000, 'same'],
  [50, 19_000, 'same'],
  [70, 19_000, 'worse'],
])('after a loss of 60 that cost 17,000 points, one of %i that costs %i is %s', (loss, points, verdict) => {
  expect(verdictOf({ grade: 'blunder', loss: 60, points: 17_000 }, { grade: 'blunder', loss, points })).toBe(verdict);
});

test('the drill deals what has been put right least often, and not the same twice running', () => {
  const [a, b, c] = [1, 2, 3].map((lines) => ({ setup: { seed: 'A08809', start: { lines } }, solved: 0 }));
  const known = withSolved([a, b, c], a);
  expect([0, 0.99].map((random) => dealMistake(known, random, b))).toEqual([c, c]);
  expect([dealMistake([a], 0.5, a), dealMistake([], 0.5)]).toEqual([a, undefined]);
});
