import { expect, test } from './app';
import { NES_PAD, plugIn } from './fake-pad';
import { banners } from './parts';
import {
  button,
  choose,
  host,
  leftmost,
  press,
  settingsFile,
  startSolo,
  untilLoaded,
  untilPlaying,
  wellOf,
} from './player';
import { standIn } from './stand-in';

test('Enter and Esc cancel a rebinding unless they are held, and the controls can be tried', async ({ launch }) => {
  const { page } = await launch();
  await press(page, 'Settings', 'Keys');
  for (const [key, delay, bound] of [
    ['Escape', 40, 'empty'],
    ['Enter', 40, 'empty'],
    ['Enter', 1500, 'Enter'],
  ] as const) {
    await press(page, /^Move left 2/);
    await expect(button(page, 'Cancel')).toBeEnabled();
    await page.keyboard.press(key, { delay });
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, `Move left 2: ${bound}`)).toBeVisible();
  }
  await press(page, 'Try it');
  await page.keyboard.down('Enter');
  await expect(page.locator('[data-held=true] dt')).toHaveText('Move left');
  await expect.poll(() => leftmost(wellOf(page))).toBe(0);
  await page.keyboard.up('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Try it')).toBeFocused();
});

test('a missing control is named, only the bound Pause resumes, R restarts, and the pointer hides', async ({
  launch,
}) => {
  const { page } = await launch({ files: settingsFile({ keys: { drop: [], pause: ['KeyO'] } }) });
  await press(page, 'Solo');
  await expect(page.getByRole('alert')).toHaveText('No control for: Drop. See Settings.');
  await press(page, 'Back');
  await startSolo(page, { seed: '114104' });
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => leftmost(wellOf(page))).toBe(3);
  await expect(page.locator('body')).toHaveCSS('cursor', 'none');
  await page.mouse.move(50, 50, { steps: 3 });
  await expect(page.locator('body')).toHaveCSS('cursor', 'auto');
  await page.keyboard.press('KeyR');
  await expect.poll(() => leftmost(wellOf(page))).toBe(4);
  await page.keyboard.press('KeyO');
  await expect(button(page, 'Resume')).toBeEnabled();
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.keyboard.press('KeyO');
  await expect(banners(page)).toHaveText(/^[123]$/);
  expect(await leftmost(wellOf(page))).toBe(4);
});

test('a press that two pads report is one step in a menu, one column in a game, and one pause', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ solo: { seed: '114104' } }) });
  await expect(button(page, 'Solo')).toBeFocused();
  await untilLoaded(page);
  const pad = await plugIn(page);
  await plugIn(page, { ...NES_PAD, index: 3, id: 'Steam Virtual Gamepad' });
  await page.evaluate(() => {
    const [, , real, copy] = window.fakePads;
    Object.assign(copy ?? {}, { buttons: real?.buttons, axes: real?.axes });
  });
  await pad.tap('down');
  await expect(button(page, 'Versus')).toBeFocused();
  await pad.tap('up', 1);
  await expect(button(page, 'Start')).toBeFocused();
  await pad.tap(1, 'left', 9);
  await expect(button(page, 'Resume')).toBeEnabled();
  await pad.tap(9);
  await expect.poll(() => leftmost(wellOf(page))).toBe(3);
});

test('with two at a keyboard and no pausing, the left player works the menu with their own keys', async ({
  launch,
}) => {
  const { page } = await launch({
    files: settingsFile({ opponent: 'keys', versus: { seed: '114104', pausing: false } }),
  });
  await press(page, 'Versus', 'Start');
  await untilPlaying(page, 'Player 2');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Concede')).toBeEnabled();
  for (const key of ['ArrowRight', 'KeyS', 'KeyS', 'KeyW']) await page.keyboard.press(key);
  await expect(button(page, 'Concede')).toBeFocused();
  await expect.poll(() => leftmost(wellOf(page, 'Player 2'))).toBe(5);
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('settings open from the lobby and the match menu, and the seat and the game go on', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ hosting: { pausing: false } }) });
  const guest = await standIn(await host(page, 'Ada', { seed: '114104' }), 'Ben');
  await press(page, 'Settings', 'Keys', 'Move left 1: ←');
  await expect(button(page, 'Cancel')).toBeEnabled();
  await page.keyboard.press('KeyJ');
  guest.ready();
  await press(page, 'Back', 'Ready');
  await untilPlaying(page, 'Ada');
  await page.keyboard.press('KeyP');
  await press(page, 'Settings', 'Sound');
  await choose(page, 'Mute', 'On');
  await press(page, 'Back', 'Back');
  await page.keyboard.press('KeyJ');
  await expect.poll(() => leftmost(wellOf(page, 'Ada'))).toBe(3);
  guest.leave();
});

test('a host whose machine leaves the network is told so, and gets the new address', async ({ launch }) => {
  const { app, page } = await launch();
  await host(page, 'Ada');
  // On loopback the address never changes, so the shell's event is sent from here.
  const report = async (addresses: string[]) =>
    (await app.browserWindow(page)).evaluate((own, list) => own.webContents.send('addresses', list), addresses);
  await report([]);
  await expect(page.getByRole('alert')).toContainText('on no network');
  await report(['192.168.4.7:7777']);
  await expect(page.getByText('http://192.168.4.7:7777')).toBeVisible();
});
