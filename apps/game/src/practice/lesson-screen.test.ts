// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openApp, pass, pileUp, press, textsOf } from '../app/app.fixture';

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
