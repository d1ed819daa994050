import { DEFAULT_PLAN } from '@longbar/match';
import type { Page } from '@playwright/test';
import { expect, kill, test } from './app';
import { layoutFaults } from './layout-checks';
import { banners, figure, namesIn, podium, seats } from './parts';
import { button, choose, host, join, press, settingsFile, wellOf } from './player';
import { standIn } from './stand-in';

const PHONE = { viewport: { width: 375, height: 553 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Holds Drop until that has earned points. */
async function score(page: Page) {
  await expect(wellOf(page)).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('ArrowDown', { delay: 700 });
    expect(Number(await figure(page, 'score').textContent())).toBeGreaterThan(0);
  }).toPass({ intervals: [0], timeout: 15_000 });
}

test('a window outlasts a reload and a crash, takes a latecomer, and seeds a final', async ({
  launch,
  openBrowser,
}) => {
  test.setTimeout(180_000);
  const plan = { ...DEFAULT_PLAN, format: 'knockout', seeding: 'window' };
  let ada = await launch({ files: settingsFile({ name: 'Ada', tournament: { level: 18, firstTo: 1, plan } }) });
  const address = await host(ada.page, 'Ada', { tournament: true });
  const ben = await standIn(address, 'Ben');
  await press(ada.page, 'Start');
  await choose(ada.page, 'Level', '0');
  await button(ada.page, 'Play').dblclick();
  await score(ada.page);
  await ada.page.keyboard.press('KeyR');
  await expect(figure(ada.page, 'standing')).toHaveText('1/2');
  await expect(figure(ada.page, 'score')).toHaveText('000000');
  await score(ada.page);
  await ada.page.reload();
  await expect(figure(ada.page, 'score')).not.toHaveText('000000');
  await expect(banners(ada.page)).toHaveCount(0);
  await expect(figure(ada.page, 'level')).toHaveText('00');
  await ada.page.keyboard.press('Escape');
  await press(ada.page, 'End the game', 'Ranking');
  ben.ready();
  await ben.playTo(4);
  ben.client.concede();
  await expect(namesIn(ada.page.getByRole('listitem'))).toHaveText(['Ben', 'Ada']);

  await kill(ada.app);
  ada = await launch({ dataDir: ada.dataDir });
  await press(ada.page, 'Carry on');
  await expect(ada.page.getByRole('timer')).toHaveText(/^1[89]:\d\d left$/);
  await expect.poll(() => ben.client.status.kind).toBe('present');
  expect(ben.client.membership?.event.attempts.map(({ startLevel }) => startLevel)).toEqual([0, 0, 18]);

  const phone = await openBrowser(PHONE);
  await phone.goto(`http://${address}/`);
  await join(phone, 'Cy');
  await press(phone, 'Take part');
  await expect(button(phone, 'Play')).toBeVisible();
  await phone.screenshot({ path: 'screenshots/window/phone-board.png' });
  await choose(phone, 'Level', '0');
  await press(phone, 'Play');
  await expect(figure(phone, 'standing')).toHaveText('-/3');
  await phone.screenshot({ path: 'screenshots/window/phone-game.png' });
  expect(await layoutFaults(phone)).toEqual([]);
  await press(ada.page, 'Organise', 'End qualifying now', 'OK', 'Stop the last games', 'OK', 'Done');
  await expect(phone.getByRole('dialog')).toContainText('The host confirms the seeds next');
  await choose(ada.page, 'Going on', 'The best 2');
  await press(ada.page, 'Confirm the seeds', 'Confirm the seeds');
  await expect(namesIn(seats(ada.page))).toHaveText(['Ben', 'Ada']);
  await expect(phone.getByRole('status').first()).toHaveText('You are out, in 3rd place');
  ben.leave();
});

test('someone with no device wins a qualifier at a station', async ({ launch }) => {
  const plan = { ...DEFAULT_PLAN, format: 'qualifier' };
  const { page } = await launch({ files: settingsFile({ name: 'Olga', tournament: { plan } }) });
  await host(page, 'Olga', { tournament: true });
  await press(page, 'Organise', 'Roster');
  await page.getByLabel('Names').fill('Ann\nBo');
  await press(page, 'Save', /Olga/);
  await choose(page, 'Lend as a station', 'For two');
  await press(page, 'Done', 'Check all in', 'Event', 'Start the event');
  await expect(page.getByText(/left · Next: Bo$/)).toBeVisible();
  await choose(page, 'Level', '3');
  await press(page, 'I am Ann');
  await score(page);
  await page.keyboard.press('Escape');
  await press(page, 'End the game');
  await expect(page.getByRole('dialog', { name: /^Your best: \d+$/ })).toBeVisible();
  await page.keyboard.press('KeyR');
  await expect(figure(page, 'score')).toHaveText('000000');
  await expect(figure(page, 'level')).toHaveText('03');
  await page.keyboard.press('Escape');
  await press(page, 'End the game', 'Ranking', 'Organise', 'End qualifying now', 'OK', 'Done');
  await expect(namesIn(podium(page).getByRole('listitem').first())).toHaveText('Ann');
  await page.screenshot({ path: 'screenshots/window/podium.png' });
});
