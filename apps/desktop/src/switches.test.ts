import { expect, test } from 'vitest';
import { switchesFor } from './switches';

test('only Linux runs audio in the main process, and the systems differ in nothing else', () => {
  const linux = switchesFor('linux');
  const feature = 'PartitionAllocLargeThreadCacheSize';
  expect(linux['disable-features']).toBe(`${feature},AudioServiceOutOfProcess`);
  expect(linux).toHaveProperty('disable-background-timer-throttling');
  for (const system of ['darwin', 'win32'])
    expect(switchesFor(system), system).toEqual({ ...linux, 'disable-features': feature });
});
