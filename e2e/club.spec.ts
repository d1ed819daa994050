import { DEFAULT_PLAN } from '@longbar/match';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { layoutFaults } from './layout-checks';
import { namesIn, podium, seats } from './parts';
import {
  button,
  choose,
  host,
  join,
  leftmost,
  press,
  readVerdict,
  settingsFile,
  untilPlaying,
  untilUnguarded,
  wellOf,
} from './player';

const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

async function look(page: Page, name: string) {
  await page.screenshot({ path: `screenshots/club/${name}.png` });
  expect.soft(await layoutFaults(page), name).toEqual([]);
}

async function concede(page: Page, key: string) {
  await page.bringToFront();
  await page.keyboard.press(key);
  await press(page, 'Concede', 'Concede');
}

test('three people play on a laptop and a phone', async ({ launch, openBrowser }) => {
  const { page: laptop } = await launch();
  const address = await host(laptop, 'Ada');
  await press(laptop, 'Organise', 'Add a player');
  await laptop.getByRole('textbox').fill('Bo');
  await laptop.keyboard.press('Enter');
  await press(laptop, 'Done');
  await expect(namesIn(seats(laptop))).toHaveText(['Ada', 'Bo']);
  const phone = await openBrowser(PHONE);
  await phone.goto(`http://${address}/`);
  await join(phone, 'Cy');
  await press(phone, 'Join the queue');
  await look(laptop, 'family-lobby');
  await look(phone, 'family-phone');

  // Two at one keyboard have a half each.
  await press(laptop, 'Ready');
  await untilPlaying(laptop, 'Bo');
  await laptop.keyboard.down('KeyA');
  await expect.poll(() => leftmost(wellOf(phone, 'Ada'))).toBe(0);
  await laptop.keyboard.up('KeyA');
  expect(await leftmost(wellOf(phone, 'Bo'))).toBeGreaterThan(2);
  await look(laptop, 'family-match');
  await concede(laptop, 'Escape');
  expect((await readVerdict(laptop)).title).toBe('Bo wins');
  await look(laptop, 'family-result');

  // Against the phone, Bo has the whole keyboard, and the screen.
  for (const page of [laptop, phone]) await press(page, 'Ready');
  await untilPlaying(laptop, 'Bo');
  await laptop.reload();
  await untilPlaying(laptop, 'Bo');
  await laptop.keyboard.down('ArrowLeft');
  await expect.poll(() => leftmost(wellOf(phone, 'Bo'))).toBe(0);
  await laptop.keyboard.up('ArrowLeft');
  await concede(laptop, 'KeyP');
  expect((await readVerdict(phone)).title).toBe('Cy wins');

  await press(laptop, 'Lobby', 'Settings');
  await laptop.getByLabel('Your name').fill('Adele');
  await press(phone, 'Lobby', 'Table');
  await expect(namesIn(phone.getByRole('listitem'))).toHaveText(['Cy', 'Bo', 'Adele']);
});

test('six play a knockout on two stations, one of which is the host’s', async ({ launch, openBrowser }) => {
  test.setTimeout(240_000);
  const plan = { ...DEFAULT_PLAN, format: 'knockout', seeding: 'hand' };
  const { page: first } = await launch({ files: settingsFile({ tournament: { level: 0, firstTo: 1, plan } }) });
  const address = await host(first, 'Olga', { tournament: true });
  await press(first, 'Organise', 'Roster');
  await first.getByLabel('Names').click();
  await first.keyboard.type('Players:\n1. Ann\n2. Bo Li\n\n3. Cy\n4. Di\n5. Ed\n6. Flo');
  await press(first, 'Save');
  const [second, screen] = [await openBrowser(), await openBrowser({ viewport: { width: 1280, height: 720 } })];
  await screen.goto(`http://${address}/screen`);
  await second.goto(`http://${address}/`);
  await join(second, 'Spare');
  await expect(second.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  for (const name of [/Olga/, /Spare/]) {
    await press(first, name);
    await choose(first, 'Lend as a station', 'For two');
    await press(first, 'Done');
  }
  await press(second, 'Check in', 'Ann', 'Done');
  await press(first, 'Check all in', 'Event', 'Start the event');
  await expect(screen.getByText(/^Laptop \d: \w+, \w+$/)).toBeVisible();
  await look(screen, 'audience-calls');

  // Someone at a station can change their keys there.
  await expect(second.getByRole('button', { name: /^I am / })).toHaveText(['I am Cy', 'I am Flo']);
  await second.getByRole('region', { name: 'Cy' }).getByRole('button', { name: 'Controls' }).click();
  await press(second, 'Rotate left 1: F');
  await untilUnguarded(second);
  await second.keyboard.press('KeyN');
  await press(second, 'Done');
  await expect(second.getByRole('region', { name: 'Cy' })).toContainText('N · G');
  await button(second, 'I am Cy').focus();
  await look(second, 'station');

  /** Those who are called confirm their names with Enter, and the one on the right concedes. */
  const play = async (page: Page, left: string, right: string) => {
    await expect(page.getByRole('button', { name: /^I am / })).toHaveText([`I am ${left}`, `I am ${right}`], {
      timeout: 30_000,
    });
    await untilUnguarded(page);
    for (const name of [left, right]) {
      await expect(button(page, `I am ${name}`)).toBeFocused();
      await page.keyboard.press('Enter');
    }
    await untilPlaying(page, right);
    await concede(page, 'KeyP');
    expect((await readVerdict(page)).title).toBe(`${left} wins`);
  };
  // In turn, so that the stations come free in a known order.
  await play(first, 'Di', 'Ed');
  await look(first, 'station-result');
  await expect(button(first, 'I am Ann')).toBeVisible({ timeout: 30_000 });
  await play(second, 'Cy', 'Flo');
  await expect(button(second, 'I am Bo Li')).toBeVisible({ timeout: 30_000 });
  await second.reload();
  await Promise.all([play(first, 'Ann', 'Di'), play(second, 'Bo Li', 'Cy')]);

  // The final has a station for each.
  for (const page of [first, second])
    await expect(page.getByRole('button', { name: /^I am / })).toHaveCount(1, { timeout: 30_000 });
  await look(first, 'station-for-one');
  for (const page of [first, second]) await press(page, /^I am /);
  await untilPlaying(second, 'Bo Li');
  await concede(second, 'KeyP');
  await expect(namesIn(podium(screen))).toHaveText(['Ann', 'Bo Li', 'Cy', 'Di'], { timeout: 30_000 });
  await look(screen, 'audience-podium');
});

test('a second tab takes a seat over, and a replacement phone gets it with one press of the host', async ({
  launch,
  openBrowser,
}) => {
  const { page: ada } = await launch();
  const link = `http://${await host(ada, 'Ada')}/`;
  const tab = await openBrowser(PHONE);
  await tab.goto(link);
  await join(tab, 'Ben');
  await expect(button(tab, 'Ready')).toBeVisible();
  const again = await tab.context().newPage();
  await again.goto(link);
  await press(again, 'Go back in');
  await expect(tab.getByRole('alert')).toContainText('another tab');
  await expect(namesIn(seats(again))).toHaveText(['Ada', 'Ben']);
  await look(tab, 'old-tab');

  await again.close();
  await expect(ada.getByText('Away')).toBeVisible();
  const phone = await openBrowser(PHONE);
  await phone.goto(link);
  await join(phone, 'ben');
  await press(phone, 'Ben');
  await expect(phone.getByRole('status')).toContainText('Waiting for the host');
  await look(phone, 'claim');
  await press(ada, 'Yes');
  await expect(namesIn(seats(phone))).toHaveText(['Ada', 'Ben']);
  await expect(button(phone, 'Ready')).toBeVisible();
});
