import { expect, test } from 'vitest';
import { switchesFor } from './switches';

test('only Linux runs audio in the main process, and the systems differ in nothing else', () => {
  const { 'disable-features': disabled, ...others } = switchesFor('linux');
  expect(disabled).toBe('AudioServiceOutOfProcess');
  expect(others).toHaveProperty('disable-background-timer-throttling');
  for (const system of ['darwin', 'win32']) expect(switchesFor(system), system).toEqual(others);
});
