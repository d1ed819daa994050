import { expect, test } from './app';
import { plugIn } from './fake-pad';
import { banners, namesIn, tiles } from './parts';
import {
  button,
  choose,
  countBlocks,
  leftmost,
  pileUp,
  press,
  readVerdict,
  readWell,
  settingsFile,
  untilPlaying,
  wellOf,
} from './player';

const files = settingsFile({ versus: { seed: '114104', pausing: false } });

test('Versus pauses while the window is minimised, and the CPU beats a player who piles up', async ({ launch }) => {
  const { app, page } = await launch({ files });
  await press(page, 'Versus', 'Level 9');
  await choose(page, 'CPU strength', '4 Champion');
  await press(page, 'Start');
  await untilPlaying(page, 'CPU 4');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.minimize());
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(button(page, 'Resume')).toBeVisible();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.restore());
  await press(page, 'Resume');
  await expect
    .poll(async () => countBlocks(await readWell(wellOf(page, 'CPU 4'))), { timeout: 15_000 })
    .toBeGreaterThan(12);
  await pileUp(page);
  expect(await readVerdict(page)).toMatchObject({ title: 'CPU 4 wins', reason: 'With the higher score.' });
  await page.keyboard.press('Enter');
  await expect(banners(page).first()).toHaveText(/^[123]/);
});

test('two people share a keyboard, or a keyboard and a pad @quick', async ({ launch }) => {
  const { page } = await launch({ files });
  const columns = () => Promise.all(['Player', 'Player 2'].map((name) => leftmost(wellOf(page, name))));
  await press(page, 'Versus');
  await choose(page, 'Opponent', 'Friend on keys');
  await press(page, 'Start');
  await untilPlaying(page, 'Player 2');
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.press(key);
  await expect.poll(columns).toEqual([3, 5]);
  // With no pausing, the other person plays on while one is in the menu.
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('dialog', { name: 'Play goes on' })).toBeVisible();
  await page.keyboard.press('KeyA');
  await expect.poll(columns).toEqual([2, 5]);
  await press(page, 'Concede', 'Concede');
  expect(await readVerdict(page)).toMatchObject({ reason: 'Player 2 conceded.' });

  await press(page, 'Leave');
  const pad = await plugIn(page);
  await choose(page, 'Opponent', 'Friend on a pad');
  await press(page, 'Start');
  await untilPlaying(page, 'Player 2');
  await page.keyboard.press('ArrowRight');
  await pad.tap('left', 'left');
  await expect.poll(columns).toEqual([5, 2]);
});

test('two people and a CPU race at one machine, and race again at one press', async ({ launch }) => {
  const { page } = await launch({ files });
  await press(page, 'Versus', 'Level 9');
  await choose(page, 'Opponent', 'Friend on keys');
  await press(page, 'Players');
  await choose(page, 'Player 3', 'CPU');
  await choose(page, 'CPU strength', '4 Champion');
  await press(page, 'Done', 'Start');
  await expect(tiles(page).getByRole('status').filter({ hasText: 'Move' })).toHaveText([/A · D Move/, /← · → Move/]);
  await untilPlaying(page, 'Player 2');
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.press(key);
  await expect
    .poll(() => Promise.all(['Player', 'Player 2'].map((name) => leftmost(wellOf(page, name)))))
    .toEqual([3, 5]);
  await pileUp(page, 'KeyS');
  await expect(page.getByRole('dialog', { name: 'CPU 4 wins' })).toBeVisible();
  await expect(namesIn(page.getByRole('listitem').filter({ hasNot: page.locator('canvas') }))).toHaveText([
    'CPU 4',
    'Player',
    'Player 2',
  ]);
  await page.keyboard.press('Enter');
  await expect(banners(page).first()).toHaveText(/^[123]/);
});

test('tournament rules and one control for each action are chosen in the set-up, and the CPU plays to the halt', async ({
  launch,
}) => {
  const { page } = await launch({
    files: settingsFile({ keys: { left: ['ArrowLeft', 'KeyA'] }, versus: { seed: '114104' }, strength: 4 }),
  });
  // At this level a player who does nothing outlasts the CPU's wait for its first clear.
  await press(page, 'Versus', 'Level 3', 'More options');
  await choose(page, 'Rules', 'Custom');
  await press(page, 'Edit the rules…');
  await choose(page, 'Start from', 'NES');
  await choose(page, 'Level cap', 'Halt');
  await choose(page, 'From level', '1');
  await press(page, 'Done');
  await choose(page, 'DAS only', 'On');
  await choose(page, 'One control per action', 'On');
  await press(page, 'Done', 'Start');
  await untilPlaying(page, 'Player');
  const before = await leftmost(wellOf(page, 'Player'));
  for (const key of ['KeyA', 'KeyA', 'ArrowLeft']) await page.keyboard.press(key, { delay: 200 });
  expect(await leftmost(wellOf(page, 'Player'))).toBe(before - 1);
  await expect(page.getByText('Score to beat')).toBeVisible({ timeout: 60_000 });
  await pileUp(page);
  expect(await readVerdict(page)).toMatchObject({ title: 'CPU 4 wins', reason: 'With the higher score.' });
});
