import { existsSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DEFAULT_PLAN } from '@longbar/match';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './app';
import { accessibilityFaults } from './layout-checks';
import { podium } from './parts';
import { button, host, join, press, settingsFile } from './player';
import { standIn } from './stand-in';

test('the organiser, a guest in a browser and the records export the same page, and a spreadsheet', async ({
  launch,
  openBrowser,
  newFolder,
}) => {
  const plan = { ...DEFAULT_PLAN, format: 'knockout', seeding: 'hand', title: 'Cup' };
  const { app, page } = await launch({ files: settingsFile({ hosting: { level: 18, firstTo: 1, plan } }) });
  const address = await host(page, 'Ada', { tournament: true });
  await press(page, 'Just watch');
  const players = [await standIn(address, '<b>Noor'), await standIn(address, '=1+1')];
  await press(page, 'Start');
  await expect.poll(() => players.every(({ match }) => match())).toBe(true);
  for (const player of players) player.ready();
  await players[0].playTo(4);
  await players[1].letGo();
  await expect.poll(() => players[0].client.membership?.room.progress).toBe('finished');
  const score = players[0].client.game?.score.toLocaleString('en');

  const folder = newFolder();
  const exported = async (kind: string, name: string) => {
    const file = joinPath(folder, name);
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);
    await press(page, 'Export', kind);
    await expect.poll(() => existsSync(file)).toBe(true);
    await press(page, 'Done');
    return readFileSync(file);
  };
  await expect(button(page, /^(Lobby|Export)$/).first()).toBeVisible();
  if (!(await button(page, 'Export').isVisible())) await press(page, 'Lobby');
  const own = await exported('Web page', 'own.html');
  expect(strFromU8(unzipSync(await exported('Spreadsheet', 'own.xlsx'))['xl/sharedStrings.xml'])).toContain('>=1+1<');

  // This guest has seen no game, and so gets the replay from the room.
  const guest = await openBrowser({ viewport: { width: 360, height: 640 } });
  await guest.goto(`http://${address}/`);
  await join(guest, 'Ben');
  await expect(button(guest, /^(Table|Export)$/).first()).toBeVisible();
  if (!(await button(guest, 'Export').isVisible())) await press(guest, 'Table');
  const [download] = await Promise.all([guest.waitForEvent('download'), press(guest, 'Export', 'Web page')]);
  await download.saveAs(joinPath(folder, 'guest.html'));

  await press(page, 'Lobby', 'Leave', 'Leave');
  for (const player of players) player.leave();
  if (await button(page, 'Back').isVisible()) await press(page, 'Back');
  await press(page, 'Records', 'Events', /Cup/);
  expect((await exported('Web page', 'past.html')).equals(own)).toBe(true);

  for (const name of ['own.html', 'guest.html']) {
    await guest.goto(pathToFileURL(joinPath(folder, name)).href);
    await expect(podium(guest).locator('bdi')).toHaveText(['<b>Noor', '=1+1']);
    await expect(guest.getByRole('cell', { name: score, exact: true })).toBeVisible();
    expect(await guest.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await accessibilityFaults(guest)).toEqual([]);
    await press(guest, /^Watch: /);
    await expect(guest.getByRole('img', { name: 'The well of <b>Noor' })).toBeVisible();
  }
});
