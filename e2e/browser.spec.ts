import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { DEFAULT_OPTIONS } from '@longbar/match';
import { openRoom } from '@longbar/net';
import type { Page } from '@playwright/test';
import { APP, CLI } from '../scripts/setup/build.mjs';
import { expect, OWN_NAME, test } from './app';
import { layoutFaults } from './layout-checks';
import { banners, figure, namesIn, seats } from './parts';
import {
  button,
  choice,
  choose,
  english,
  host,
  join,
  leftmost,
  press,
  readVerdict,
  readWell,
  scoreByDropping,
  settingsFile,
  untilPlaying,
  wellOf,
} from './player';

const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** By a name that is not loopback's, so that the page is as poor in features as on a real LAN. */
function linkTo(address: string) {
  return `http://${address.replace('127.0.0.1', OWN_NAME)}/`;
}

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('an Electron host plays a guest in a browser, whose tab may be hidden or reloaded @quick', async ({
  launch,
  openBrowser,
}) => {
  const { page: ada } = await launch();
  const address = await host(ada, 'Ada', { level: 9 });
  await expect(ada.getByText(`http://${address}`)).toBeVisible();
  const ben = await openBrowser();
  await ben.goto(linkTo(address));
  expect(await ben.evaluate(() => isSecureContext)).toBe(false);
  await expect(button(ben, 'Solo')).toBeVisible();
  await expect(button(ben, 'Host')).toBeHidden();
  await join(ben, 'Ben');
  await expect(button(ben, 'Ready')).toBeVisible();
  await setHidden(ben, true);
  await expect(ada.getByText('Away')).toBeVisible();
  await setHidden(ben, false);
  await expect(ada.getByText('Away')).toBeHidden();
  for (const page of [ada, ben]) await press(page, 'Ready');
  await untilPlaying(ben, 'Ben');
  ben.on('dialog', (question) => question.accept());
  await Promise.all([scoreByDropping(ada, 'Ada'), ben.reload().then(() => untilPlaying(ben, 'Ben'))]);
  await ben.screenshot({ path: 'screenshots/browser/match.png' });

  expect(await readVerdict(ada)).toMatchObject({ title: 'Ada wins', reason: 'With the higher score.' });
  expect(await readVerdict(ben)).toEqual(await readVerdict(ada));
  await ben.reload();
  await expect(namesIn(seats(ben))).toHaveText(['Ada', 'Ben']);
  await press(ben, 'Leave');
  await expect(ben.getByLabel('Your name')).toHaveValue('Ben');

  await press(ada, 'Lobby', 'Organise', 'Guests');
  await choose(ada, 'Browser guests', 'Off');
  await press(ben, 'Join');
  await expect(ben.getByRole('status')).toHaveText(english.farewell.reasons['no-browsers']);
});

test('a guest on a phone plays by touch, with two fingers at once', async ({ launch, openBrowser }) => {
  const { page: ada } = await launch({ files: settingsFile({ hosting: { attacks: true } }) });
  const phone = await openBrowser(PHONE);
  const look = async (name: string) => {
    await phone.screenshot({ path: `screenshots/browser/phone-${name}.png` });
    expect(await layoutFaults(phone), name).toEqual([]);
  };
  await phone.goto(linkTo(await host(ada, 'Ada', { seed: '114104' })));
  await expect(button(phone, 'Join')).toBeVisible();
  await look('home');
  await button(phone, 'Join').tap();
  await look('join');
  await phone.getByLabel('Your name').fill('Ben');
  await button(phone, 'Join').tap();
  await expect(button(phone, 'Ready')).toBeVisible();
  await look('lobby');
  await button(phone, 'Ready').tap();
  await press(ada, 'Ready');
  await expect(button(phone, 'Drop')).toBeVisible();

  const touches = await phone.context().newCDPSession(phone);
  const hold = async (names: string[], milliseconds: number) => {
    const boxes = await Promise.all(names.map((name) => button(phone, name).boundingBox()));
    const touchPoints = boxes.map((box, id) => ({ id, x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }));
    await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await phone.waitForTimeout(milliseconds);
    await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await untilPlaying(phone, 'Ben');
  await hold(['Move left', 'Rotate left'], 1000);
  await expect.poll(() => leftmost(wellOf(ada, 'Ben'))).toBe(0);
  expect((await readWell(wellOf(ada, 'Ben'))).filter((row) => row.includes('#')).slice(-2)).toEqual([
    '##........',
    '#.........',
  ]);
  await look('match');
  await phone.setViewportSize({ width: 844, height: 340 });
  await look('match-sideways');
  await phone.setViewportSize(PHONE.viewport);

  while (!(await banners(phone).or(phone.getByRole('dialog')).count())) await hold(['Drop'], 500);
  expect(await readVerdict(phone)).toMatchObject({ title: 'Ada wins', reason: 'The well of Ben filled up first.' });
  await look('result');
  for (const name of ['Leave', 'Back', 'Solo']) await button(phone, name).tap();
  await look('solo-setup');
  await button(phone, 'Start').tap();
  await look('solo');
});

test('in a room with no window, the first guest sets the options and can play the CPU', async ({ openBrowser }) => {
  const room = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--pin', '77'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [line] = await once(room.stdout, 'data');
    const page = await openBrowser();
    await page.goto(linkTo(new URL(String(line)).host));
    await join(page, 'Ben');
    await page.getByLabel('PIN').fill('77');
    await press(page, 'Join', 'Options', 'Level 19', 'Done', 'Organise', 'Guests', 'Seat a CPU', 'Done', 'Ready');
    await expect(figure(page, 'level')).toHaveText(['19', '19']);
    expect((await readVerdict(page)).figures).toMatch(/Ben\s+CPU 1/);
  } finally {
    room.kill();
  }
});

test('the organiser’s link makes a browser the host, and what it changes as the page goes is saved', async ({
  openBrowser,
}) => {
  const room = await openRoom({
    options: DEFAULT_OPTIONS,
    key: null,
    organiserKey: 'abc123',
    pin: '1234',
    port: 0,
    gameFolder: `${APP}/game`,
  });
  const link = linkTo(`127.0.0.1:${room.port}`);
  const page = await openBrowser();
  await page.goto(`${link}?organiser=abc123`);
  await join(page, 'Olga');
  await expect(page.getByText('Host: Olga')).toBeVisible();
  expect(page.url()).toBe(link);

  await press(page, 'Leave', 'Back', 'Settings');
  await choice(page, 'Patterns on blocks').evaluate((toggle: HTMLElement) =>
    addEventListener('pagehide', () => toggle.click()),
  );
  await page.reload();
  await press(page, 'Settings');
  await expect(button(page, 'Patterns on blocks: On')).toBeVisible();
  await room.close();
});
