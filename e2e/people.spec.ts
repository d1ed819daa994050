import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { plugIn } from './fake-pad';
import { button, choose, host, press, readVerdict, settingsFile, untilPlaying } from './player';

test('a friend made in Versus keeps the game, is switched to by pad, and moves to a browser in a file', async ({
  launch,
  newFolder,
  openBrowser,
}) => {
  const { app, page } = await launch({ files: settingsFile({ name: 'Mira' }) });
  await press(page, 'Versus');
  await choose(page, 'Opponent', 'Friend on keys');
  await press(page, 'Player 2 is: Guest');
  await page.getByLabel('New person').fill('Kai');
  await press(page, 'Add', 'Start');
  await untilPlaying(page, 'Kai');
  await page.keyboard.press('Escape');
  await press(page, 'Concede', 'Concede');
  expect(await readVerdict(page)).toMatchObject({ title: 'Kai wins' });
  await press(page, 'Leave', 'Back');

  await button(page, 'Solo').focus();
  await (await plugIn(page)).tap('up', 'right');
  await expect(button(page, 'Playing: Kai')).toBeFocused();
  const file = join(newFolder(), 'Kai.longbar-person');
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
  await press(page, 'Settings', 'People', 'Kai Playing', 'Export…');
  await expect.poll(() => existsSync(file)).toBe(true);
  await press(page, 'OK', 'Done', 'Back', 'Back');

  const browser = await openBrowser();
  await browser.goto(`http://${await host(page, 'Kai')}/`);
  await press(browser, 'Settings', 'People');
  for (const said of ['Kai has been imported', 'Kai was here already']) {
    await browser.locator('input[type=file]').setInputFiles(file);
    await expect(browser.getByRole('alert')).toContainText(said);
  }
  await browser.reload();
  await press(browser, 'Records', 'Replays');
  await expect(browser.getByRole('button', { name: /Mira/ })).toHaveText([/Won/]);
  await press(browser, 'Back', 'Settings', 'People', 'Kai');
  const [download] = await Promise.all([browser.waitForEvent('download'), press(browser, 'Export…')]);
  expect(download.suggestedFilename()).toBe('Kai.longbar-person');
});
