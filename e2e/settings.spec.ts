import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, quit, test } from './app';
import { plugIn } from './fake-pad';
import { banners, hints } from './parts';
import { button, choose, leftmost, press, settingsFile, startSolo, untilLoaded, wellOf } from './player';

test('a rebound key survives a restart, and moves the piece @quick', async ({ launch }) => {
  const first = await launch();
  await press(first.page, 'Settings', 'Keys', 'Move left 1: ←');
  await first.page.keyboard.press('KeyJ');
  await press(first.page, 'Move right 2: empty');
  await first.page.keyboard.press('KeyX');
  await expect(first.page.getByRole('status')).toHaveText('X was taken from Rotate right, which now has ↑.');
  await quit(first.app);

  const { page } = await launch({ dataDir: first.dataDir });
  await startSolo(page, { seed: '114104' });
  for (const key of ['ArrowLeft', 'KeyJ', 'KeyJ']) await page.keyboard.press(key, { delay: 40 });
  await expect.poll(() => leftmost(wellOf(page))).toBe(2);
  await page.keyboard.press('KeyX');
  await expect.poll(() => leftmost(wellOf(page))).toBe(3);

  await page.keyboard.press('Escape');
  await press(page, 'Quit', 'Back', 'Settings', 'Keys', 'Reset');
  await expect(button(page, 'Move left 1: ←')).toBeVisible();
});

test('with Enter, Escape and the arrows bound to other things, the keyboard alone still works the menus', async ({
  launch,
}) => {
  const keys = {
    left: ['Enter'],
    right: ['Escape'],
    drop: ['ControlLeft'],
    rotateLeft: ['KeyW', 'KeyR'],
    pause: ['ArrowDown'],
  };
  const { page } = await launch({ files: settingsFile({ keys }) });
  await expect(button(page, 'Solo')).toBeFocused();
  await untilLoaded(page);
  for (const key of ['Enter', 'Enter', 'Control+KeyW', 'Control+KeyR']) await page.keyboard.press(key);
  await expect(wellOf(page)).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowUp', 'Enter', 'Escape']) await page.keyboard.press(key, { delay: 40 });
  await expect(button(page, 'Solo')).toBeFocused();
});

test('a damaged settings file is kept aside with a notice, and the app starts', async ({ launch }) => {
  const zeros = '\0'.repeat(300);
  const { page, dataDir } = await launch({ files: { 'settings.json': zeros } });
  await expect(page.getByRole('alert')).toContainText('settings.json was damaged');
  await expect(button(page, 'Solo')).toBeVisible();
  const [, copy = ''] = /kept as (\S+)\./.exec(await page.getByRole('alert').innerText()) ?? [];
  expect(readFileSync(join(dataDir, copy), 'utf8')).toBe(zeros);
});

test('the language follows the system, and switches at once', async ({ launch }) => {
  const { page } = await launch({ env: { LANGUAGE: 'de_AT' }, args: ['--lang=de'] });
  await press(page, 'Einstellungen');
  await page.getByRole('button', { name: 'Sprache: ' }).press('ArrowLeft');
  await expect(page.getByRole('heading', { name: 'Настройки' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test('a pad with a hat works the menus, is rebound by pressing, plays, and pauses the game when unplugged @quick', async ({
  launch,
}) => {
  const { page } = await launch({ files: settingsFile({ solo: { seed: '114104' } }) });
  const [A, B] = [1, 0];
  await expect(button(page, 'Solo')).toBeFocused();
  const pad = await plugIn(page);
  await pad.tap('up', 'up', A, 'right', 'right', A, 'down', 'down', A);
  await expect(page.getByRole('dialog', { name: 'Move left' })).toBeVisible();
  await pad.tap(6);
  await expect(button(page, 'Move left 1: Button 7')).toBeFocused();
  await expect(hints(page)).toContainText('Button 2 Choose');
  await pad.tap(B, 'down', 'down', A, A, 6, 'left');
  await expect.poll(() => leftmost(wellOf(page))).toBe(2);

  await pad.unplug();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  const again = await plugIn(page);
  await expect(button(page, 'Resume')).toBeEnabled();
  await again.tap(9);
  await expect(banners(page)).toBeVisible();
  await expect(banners(page)).toBeHidden();
  await again.tap(6);
  await expect.poll(() => leftmost(wellOf(page))).toBe(1);
});

test('the pattern option changes the blocks', async ({ launch }) => {
  const { page } = await launch();
  const poster = () =>
    page.getByRole('img', { name: /demonstration/ }).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const plain = await poster();
  await press(page, 'Settings');
  await choose(page, 'Patterns on blocks', 'On');
  await press(page, 'Back');
  expect(await poster()).not.toBe(plain);
});

test('the lowest latency is off at first, and applies from the next start', async ({ launch }) => {
  const hasSwitch = ({ app }) => app.evaluate(({ app }) => app.commandLine.hasSwitch('disable-frame-rate-limit'));
  const first = await launch();
  await press(first.page, 'Settings', 'Lowest latency: Off');
  await expect(first.page.getByText('when you next start')).toBeVisible();
  expect(await hasSwitch(first)).toBe(false);
  await quit(first.app);

  const second = await launch({ dataDir: first.dataDir });
  await press(second.page, 'Settings');
  await expect(button(second.page, 'Lowest latency: On')).toBeVisible();
  await expect(second.page.getByText('when you next start')).toBeHidden();
  expect(await hasSwitch(second)).toBe(true);
});
