// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { holdKey, openApp, pass, pileUp, press, textsOf } from '../app/app.fixture';

test('a high score is raced, paused and restarted, and the result is kept with both games', async () => {
  await openApp({ settings: { solo: { level: 18, seed: 'A08809' } } });
  await press('Solo', 'Start');
  await pileUp();
  await press('Back', 'Back', 'Records', 'Player', 'Race this');
  expect(textsOf('dialog', 'Race against Player (old)')).toEqual([expect.stringMatching(/Beat a score of \d+\./)]);
  await press('Start');
  await pass(2000);
  await holdKey('KeyP');
  await press('Restart');
  await pass(20_000);
  expect(screen.getByRole('dialog', { name: 'Player (old) wins' }).textContent).toContain('With the higher score.');
  await press('Replay');
  expect(document.body.textContent).toContain('Lead at equal lines');
  await press('Back', 'Back', 'Replays');
  expect(textsOf('button', /^Player: 0/)).toEqual([expect.stringMatching(/^Player: 0 · Player \(old\): \d+.*Race/)]);
});
