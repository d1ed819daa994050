// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { choose, holdKey, openApp, pass, pileUp, press, textsOf } from '../app/app.fixture';

test('a window alone counts a restarted game, ends with the game that is running, and keeps its best', async () => {
  await openApp();
  await press('Practice', 'Qualifier');
  await choose('Minutes', '2');
  await choose('Rank by', 'Mean of best 3');
  await press('Start');
  await holdKey('ArrowDown', 1000);
  await holdKey('KeyR');
  await holdKey('Escape');
  await pass(121_000);
  await press('Resume');
  await pass(2000);
  await pileUp();
  expect(textsOf('dialog', 'Time is up')).toEqual([expect.stringContaining('A new best!')]);
  const [figure, scores] = [...document.querySelectorAll('[role=dialog] p')].map(({ textContent }) => textContent);
  const [first, second] = scores.split(' · ').map(Number);
  const mean = Math.round((first + second) / 3);
  expect([figure, second > 0]).toEqual([`Mean of best 3: ${mean}`, true]);
  await press('Done');
  expect(textsOf('paragraph')).toContain(`Best${mean}`);
});
