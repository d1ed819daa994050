// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { guestOf, openApp, pass, press, textsOf } from '../../app/app.fixture';

async function hostWithBen(purpose) {
  const platform = await openApp({ settings: { name: 'Ada' } });
  await press('Host', purpose, 'Open the room');
  return { platform, ben: await guestOf(platform, 'Ben') };
}

test.each([
  ['Match', ['Ready', 'Options', 'Organise', 'Settings', 'Leave']],
  ['Party game', ['Start', 'Options', 'Organise', 'Settings', 'Leave']],
])('the lobby of a %s of two has their two cards and five buttons', async (purpose, buttons) => {
  await hostWithBen(purpose);
  expect(textsOf('region', /^Seat/)).toEqual([expect.stringContaining('Ada'), expect.stringContaining('Ben')]);
  expect(textsOf('button')).toEqual(buttons);
});

test('the lobby of a party lists its people once a third comes', async () => {
  const { platform } = await hostWithBen('Party game');
  await guestOf(platform, 'Cy');
  expect(textsOf('region', /^Seat/)).toEqual([]);
  expect(textsOf('listitem')).toEqual(['Ada', 'Ben', 'Cy'].map((name) => expect.stringContaining(name)));
});

test('a guest who only watches a party of two frees their card, and it cannot start', async () => {
  const { ben } = await hostWithBen('Party game');
  ben.send({ type: 'seat', wanted: false });
  await pass(100);
  expect(textsOf('region', 'Seat 2')).toEqual([expect.stringContaining('Free seat')]);
  expect(screen.getByRole('button', { name: 'Start' }).disabled).toBe(true);
});
