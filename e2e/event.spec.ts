import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { DEFAULT_PLAN } from '@longbar/match';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { CLI } from '../scripts/setup/build.mjs';
import { expect, kill, test } from './app';
import { namesIn, podium, seats, tiles } from './parts';
import { button, host, join, press, settingsFile, untilPlaying, wellOf } from './player';
import { standIn } from './stand-in';

const PHONE = { viewport: { width: 375, height: 553 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

function hosting(plan: object) {
  return settingsFile({ name: 'Ada', hosting: { level: 18, firstTo: 1, plan: { ...DEFAULT_PLAN, ...plan } } });
}

/** Presses whatever leads to the player's next game, if anything does. */
async function goOn(page: Page) {
  const next = button(page, /^(Ready|Next game)$/);
  if (await next.isVisible()) await next.click({ timeout: 2000 }).catch(() => {});
}

test('twelve play a qualifier and a knockout to its podium, though the host is killed halfway', async ({
  launch,
  openBrowser,
  newFolder,
}) => {
  test.setTimeout(480_000);
  let ada = await launch({ files: hosting({ format: 'knockout', seeding: 'qualifier', title: 'Winter Cup' }) });
  const address = await host(ada.page, 'Ada', { tournament: true });
  const [ben, cai, screen] = [await openBrowser(), await openBrowser(PHONE), await openBrowser()];
  await screen.goto(`http://${address}/screen`);
  const cpus = spawn(process.execPath, [CLI, 'cpu', '--join', address, '--count', '9', '--strength', '1']);
  try {
    await expect(screen.getByRole('listitem')).toHaveCount(10);
    for (const [name, page] of Object.entries({ Ben: ben, Cai: cai })) {
      await page.goto(`http://${address}/`);
      await join(page, name);
      await expect(page.getByRole('heading', { name: 'Winter Cup' })).toBeVisible();
    }
    await expect(screen.getByRole('listitem')).toHaveCount(12);
    await press(ada.page, 'Start');
    for (const page of [ada.page, ben, cai]) await press(page, 'Ready');
    await expect(tiles(screen)).toHaveCount(12);
    await untilPlaying(cai, 'Cai');

    // Ben and Cai came last and touched no key, so neither has a bye. One of them may draw Ada, whose match is played.
    // The other's is cut short.
    await expect(ben.getByText(/^You play (CPU|Ada)/)).toBeVisible({ timeout: 120_000 });
    const benPlaysAda = await ben.getByText('You play Ada').isVisible();
    const [cutShort, name, other] = benPlaysAda ? ([cai, 'Cai', ben] as const) : ([ben, 'Ben', cai] as const);
    await expect(async () => {
      for (const page of [ada.page, other]) await goOn(page);
      await expect(ada.page.getByText(/^You (are out|play the winner)/)).toBeVisible({ timeout: 500 });
    }).toPass({ timeout: 120_000 });
    await press(cutShort, 'Ready');
    await untilPlaying(cutShort, name);
    await kill(ada.app);
    ada = await launch({ dataDir: ada.dataDir });
    await press(ada.page, 'Carry on');
    await expect(cutShort.getByText('The room was interrupted. The last game is played again.')).toBeVisible();

    await expect(async () => {
      for (const page of [ada.page, ben, cai]) await goOn(page);
      await expect(podium(screen)).toBeVisible({ timeout: 500 });
    }).toPass({ timeout: 300_000, intervals: [500] });
  } finally {
    cpus.kill();
  }
  const champion = await namesIn(podium(screen).getByRole('listitem').first()).innerText();
  await expect(screen.getByRole('button')).toHaveCount(0);
  for (const page of [ada.page, ben, cai]) {
    if (await button(page, 'Leave').isVisible()) await press(page, 'Lobby');
    await expect(namesIn(podium(page).getByRole('listitem').first())).toHaveText(champion);
  }

  const file = joinPath(newFolder(), 'results.json');
  await ada.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
  await press(ada.page, 'Export', 'All as JSON');
  await expect.poll(() => existsSync(file)).toBe(true);
  const { finished, standings, qualifier, matches } = JSON.parse(readFileSync(file, 'utf8'));
  expect([finished, standings.length, standings[0].name, qualifier.players.length]).toEqual([true, 12, champion, 12]);
  expect(matches.map(({ ruling }) => ruling)).toEqual(Array(11).fill(undefined));
  // One for each racer, and at least one for each match.
  const folder = joinPath(ada.dataDir, 'replays');
  await expect.poll(() => readdirSync(folder).length).toBeGreaterThanOrEqual(12 + 11);
  execFileSync(process.execPath, [CLI, 'verify', ...readdirSync(folder)], { cwd: folder });
});

test('the audience screen opens as a second window, and in a browser asks for the PIN and can be transparent @quick', async ({
  launch,
  openBrowser,
}) => {
  const { app, page } = await launch({ files: hosting({ title: 'Winter Cup' }) });
  const address = await host(page, 'Ada');
  await press(page, 'Organise', 'Guests');
  await page.getByLabel('PIN').fill('4821');
  await press(page, 'Done', 'Organise', 'Event');
  const [second] = await Promise.all([app.waitForEvent('window'), press(page, 'Open the audience screen')]);
  await expect(second.getByRole('heading', { name: 'Winter Cup' })).toBeVisible();
  await expect(second.getByRole('img', { name: "QR code of the room's link" })).toBeVisible();

  const stream = await openBrowser();
  await stream.goto(`http://${address}/screen?background=none`);
  await stream.getByLabel('PIN').fill('4821');
  await stream.keyboard.press('Enter');
  await expect(stream.getByRole('listitem')).toHaveText(['Ada']);
  await press(page, 'Done');
  await expect(seats(page)).toHaveText([/Not ready$/, /Free seat/]);

  const noor = await standIn(address, 'Noor', 4, '4821');
  noor.ready();
  await press(page, 'Ready');
  for (const screen of [second, stream]) await untilPlaying(screen, 'Ada');
  const { data, channels } = decode(await stream.screenshot({ omitBackground: true }));
  expect([channels, data[3]], 'the corner of the picture').toEqual([4, 0]);
  await second.close();
  await expect(wellOf(page, 'Ada')).toBeVisible();
  noor.leave();
});

test('a double-click on Open the room does not press what then lies under the pointer', async ({ launch }) => {
  const { page } = await launch({ files: hosting({ format: 'knockout' }) });
  await press(page, 'Host', 'Tournament');
  await button(page, 'Open the room').click();
  await button(page, 'Just watch').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(page, 'Rules', 'People');
  await expect(button(page, 'Just watch')).toBeVisible();
});

test('someone who waits can watch a match or warm up, and is called away from it', async ({ launch }) => {
  const { page } = await launch({ files: hosting({ pairs: 2 }) });
  const address = await host(page, 'Ada');
  await press(page, 'Organise', /Ada/, 'Just watch', 'Done', 'Done');
  const players = [];
  for (const name of ['Ben', 'Cai', 'Dev', 'Eve']) players.push(await standIn(address, name));
  for (const player of players) player.ready();
  await press(page, 'Join the queue');
  await expect(page.getByText('1st in the queue')).toBeVisible();
  await press(page, 'Matches', /Dev vs Eve/);
  await untilPlaying(page, 'Eve');
  await page.keyboard.press('KeyP');
  await press(page, 'Lobby', 'Warm up');
  await expect(wellOf(page)).toBeVisible();
  players[0].client.concede();
  await expect(page.getByText('You play Cai')).toBeVisible();
  for (const player of players) player.leave();
});
