// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { holdKey, openApp, pass, pileUp, press, textsOf } from '../app/app.fixture';

test('a lesson shows the player’s own keys, can be watched, which earns nothing, and can be skipped', async () => {
  await openApp({ settings: { keys: { left: ['KeyJ'] } } });
  expect(textsOf('button', 'Learn to play')).toEqual([]);
  await press('Practice', 'Lessons', 'Move');
  expect(textsOf('dialog')).toEqual([expect.stringContaining('Move leftJ')]);
  await press('Show me');
  expect(textsOf('status')).toEqual(['Watch']);
  for (let waited = 0; waited < 15_000 && textsOf('status').length > 0; waited += 500) await pass(500);
  expect(textsOf('status')).toEqual([]);
  await pileUp();
  expect(textsOf('dialog', 'Not quite')).toHaveLength(1);
  await press('Skip');
  expect(textsOf('dialog', '2. Turn')).toHaveLength(1);
  await press('Back');
  expect(textsOf('button', 'Move')).toHaveLength(1);
  expect(document.querySelector('[aria-description]')).toBeNull();
});

test('the lesson on holding names its limit, and says so when only that was missed', async () => {
  await openApp();
  await press('Practice', 'Lessons', 'Hold a direction');
  expect(textsOf('dialog')).toEqual([expect.stringContaining('in 5 presses at most')]);
  await press('Start');
  for (const way of ['Left', 'Right']) {
    for (let tap = 0; tap < 4; tap++) await holdKey(`Arrow${way}`);
    await pass(100);
    await holdKey('ArrowDown', 1200);
  }
  await pass(2000);
  expect(textsOf('dialog', 'Not quite')).toEqual([expect.stringContaining('left and right: 8. Only 5')]);
});
