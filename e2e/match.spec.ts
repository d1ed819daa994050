import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { banners, namesIn, seats } from './parts';
import {
  button,
  countBlocks,
  host,
  join,
  press,
  readVerdict,
  readWell,
  scoreByDropping,
  untilPlaying,
  untilUnguarded,
  wellOf,
} from './player';

test('a host sets mode B, level and height, a guest rebinds a key and joins, and they play to one verdict @quick', async ({
  launch,
}) => {
  const [{ page: ada }, { page: ben }] = [await launch(), await launch()];
  await press(ben, 'Settings', 'Keys', 'Drop 1: ↓');
  await ben.keyboard.press('KeyJ');
  await expect(button(ben, 'Drop 1: J')).toBeVisible();
  await press(ben, 'Back');
  await join(ben, 'Ben', await host(ada, 'Ada', { mode: 'B', level: 9, height: 3, seed: 'FB2631' }));
  for (const page of [ada, ben]) {
    await expect(namesIn(seats(page))).toHaveText(['Ada', 'Ben']);
    await expect(page.getByText('Mode B, level 9, height 3')).toBeVisible();
    await untilUnguarded(page);
  }
  for (const page of [ada, ben]) await page.keyboard.press('Enter');
  await Promise.all([untilPlaying(ada, 'Ada'), untilPlaying(ben, 'Ben')]);

  const garbage = '..#.#.#.##/##.###..#./.##..#.#.#/..#.#...../..#.#..#.#/###..#.#.#/#.###.#.##/###..#..##'.split('/');
  const type = async (page: Page, keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key, { delay: 20 });
  };
  await Promise.all([
    type(ada, ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']),
    type(ben, ['ArrowRight', 'ArrowRight', 'ArrowRight', 'KeyX']),
  ]);
  // Only Ben drops, with his new key, so only he scores.
  await scoreByDropping(ben, 'Ben', 'KeyJ');
  for (const page of [ada, ben]) {
    for (const name of ['Ada', 'Ben']) expect((await readWell(wellOf(page, name))).slice(-7)).toEqual(garbage.slice(1));
  }
  // Each first piece lands where its player put it, and both screens show that.
  const floors = async (name: string) => {
    const [one, other] = await Promise.all(
      [ada, ben].map(async (page) => (await readWell(wellOf(page, name))).slice(8)),
    );
    return countBlocks(one ?? []) > countBlocks(garbage) && one?.join() === other?.join() ? one?.join() : null;
  };
  await expect.poll(() => floors('Ada'), { intervals: [50] }).not.toBeNull();
  await expect.poll(() => floors('Ben'), { intervals: [50] }).not.toBeNull();
  expect(await readWell(wellOf(ada, 'Ada'))).not.toEqual(await readWell(wellOf(ada, 'Ben')));

  const verdict = await readVerdict(ada);
  expect(verdict).toMatchObject({ title: 'Ben wins', reason: 'With the higher score.' });
  expect(verdict.figures).toMatch(/Ada\s+Ben\s+Score\s+0\s+[1-9]\d*\s+Lines\s+0\s+0\s.*This evening\s+0\s+1$/s);
  expect(await readVerdict(ben)).toEqual(verdict);

  // A rematch takes one key each. Pause stops the game for both, and offers to concede.
  for (const page of [ada, ben]) await page.keyboard.press('Enter');
  await expect(banners(ben).first()).toHaveText(/^[123]/);
  await untilPlaying(ben, 'Ben');
  await ben.keyboard.press('KeyP');
  await expect(button(ben, 'Concede')).toBeVisible();
  await expect(ada.getByRole('dialog', { name: 'Paused by Ben' })).toBeVisible();
  await press(ben, 'Concede', 'Concede');
  expect(await readVerdict(ben)).toMatchObject({ title: 'Ada wins', reason: 'Ben conceded.' });
  expect(await readVerdict(ada)).toEqual(await readVerdict(ben));

  await press(ben, 'Leave');
  await expect(ben.getByLabel('Address')).toHaveValue(/^127\.0\.0\.1:\d+$/);
  await expect(ada.getByText('Free seat')).toBeVisible();
  await press(ben, 'Back', 'Records', 'Replays');
  await expect(ben.getByRole('button', { name: /^Ada: \d+ · Ben: \d+/ })).toHaveText([/Lost.*conceded/, /Won/]);
});
