import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { releasedBrowser, releasedFolder } from '../apps/game/src/storage/released.fixture';
import { expect, type Launched, test } from './app';
import { plugIn } from './fake-pad';
import { namesIn, podium } from './parts';
import { button, choice, choose, freePort, host, inMoreOptions, press, readVerdict, wellOf } from './player';

function browserWith(origin: string, texts: Record<string, string>) {
  const localStorage = Object.entries(texts).map(([name, value]) => ({ name, value }));
  return { storageState: { cookies: [], origins: [{ origin, localStorage }] } };
}

async function expectWindowSize({ app }: Launched, size: number[]) {
  await expect
    .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getSize()))
    .toEqual(size);
}

async function expectNoCopyAside({ dataDir }: Launched, browser: Page) {
  const inBrowser = await browser.evaluate(async () => {
    const result = (request) =>
      new Promise<never>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database: IDBDatabase = await result(indexedDB.open('longbar'));
    return {
      names: await result(database.transaction('texts').objectStore('texts').getAllKeys()),
      left: localStorage.length,
    };
  });
  expect(inBrowser).toEqual({ names: expect.arrayContaining(['settings.json']), left: 0 });
  const names = [...readdirSync(dataDir), ...inBrowser.names];
  expect(names.filter((name) => /\.(kept|damaged)-/.test(name))).toEqual([]);
}

async function expectButtons(page: Page, ...names: string[]) {
  for (const name of names) await expect(button(page, name)).toBeVisible();
}

async function expectRow(page: Page, cells: RegExp) {
  await expect(page.getByRole('row', { name: cells })).toBeVisible();
}

/** Changes the stored Japanese to English, so the settings are also written once. */
async function expectSettings(page: Page) {
  await press(page, 'せってい');
  await expect(page.getByRole('alert')).toBeHidden();
  await choice(page, '言語').focus();
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
  // The app's page writes through its shell, which a reload would cut short.
  const stored = () =>
    page.evaluate(async () => JSON.stringify((await window.longbar?.storage.read('settings.json')) ?? ''));
  await expect.poll(stored).not.toMatch(/language\W+(ja|ru)\b/);
  await page.reload();

  await press(page, 'Settings');
  await expect(page.getByLabel('Your name')).toHaveValue('さくら');
  await expectButtons(page, 'Patterns on blocks: On', 'Four-line flash: Off', 'Statistics: Off');
  await press(page, 'Figures');
  await expectButtons(page, 'Input display: Off', 'Auto-shift meter: Off');
  await press(page, 'Sound');
  await expectButtons(page, 'Music: Lanterns', 'Music volume: 2', 'Effects volume: 4', 'Mute: On');
  await press(page, 'Keys');
  await expectButtons(page, 'Move left 1: J', 'Move right 1: →', 'Pause 1: empty');
  await choose(page, 'Keys for', 'Two players: left');
  await expectButtons(page, 'Drop 1: X');
  await choose(page, 'Keys for', 'Two players: right');
  await expect(button(page, /^Hold 1: Num.*0$/)).toBeVisible();
  const pad = await plugIn(page);
  await press(page, 'Pad');
  await expectButtons(page, 'Move left 1: Button 7', 'Rotate right 1: Button 2', 'Rotate right 2: Button 8');
  await pad.unplug();
  await press(page, 'Back');
}

async function expectStart(page: Page) {
  await expectButtons(page, 'Mode: B');
  for (const name of ['Level 18', 'Height 3']) await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  await inMoreOptions(page, async () => {
    await expectButtons(page, 'Console: PAL');
    await expect(page.getByLabel('Seed')).toHaveValue('A08809');
  });
}

async function expectLastChoices(page: Page) {
  await press(page, 'Solo');
  await expectStart(page);
  await press(page, 'Back', 'Versus');
  await expectButtons(page, 'Opponent: Friend on a pad');
  await inMoreOptions(page, () => expectButtons(page, 'Rules: Classroom'));
  await choose(page, 'Opponent', 'CPU');
  await expectButtons(page, 'CPU strength: 4 Champion');
  await press(page, 'Back');
}

async function expectRecords(page: Page) {
  await press(page, 'Records');
  await expectRow(page, /Mira 9,989,000 1,000 18/);
  await choice(page, 'Table').press('Enter');
  await expectRow(page, /Ada 4,764 5 18/);
  await press(page, 'Replays');
  await expectButtons(page, /2,038.*Bob: 1,426.*Won/, /22,800.*Noor: 760.*Won, host left/);
  await press(page, 'Opponents');
  await expectRow(page, /Noor 1 0 0/);
  await press(page, 'Back');
}

async function expectReplays(page: Page) {
  await press(page, 'Records', 'Replays');
  await expect(button(page, /^Mira: 22,800.*★/)).toBeVisible();
  for (const [name, frames, wells] of [
    [/^Ann: 2,038 · Bob: 1,426[^★]*$/, 603, ['Ann', 'Bob']],
    [/^Ada: 4,764.*★/, 1376, [undefined]],
  ] as const) {
    await press(page, name, 'Watch');
    for (const player of wells) await expect(wellOf(page, player)).toBeVisible();
    await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('max', String(frames));
    await press(page, 'Back');
  }
  await press(page, 'Back');
}

async function expectDataOf100(page: Page) {
  for (const check of [expectSettings, expectLastChoices, expectRecords, expectReplays]) await check(page);
  await expect(page.getByRole('alert')).toBeHidden();
}

test('what 1.0.0 stored opens whole in the app and in a browser', async ({ launch, openBrowser }) => {
  const files = releasedFolder('1.0.0');
  const launched = await launch({ files });
  const { page } = launched;
  await expectWindowSize(launched, [900, 620]);
  await expectDataOf100(page);
  await press(page, 'Join');
  await expect(page.getByLabel('Address')).toHaveValue('anns-laptop.local');
  await press(page, 'Back', 'Host');
  await expect(page.getByText('You: Level 9, Height 1 · First guest: Level 12, Height 2')).toBeVisible();
  await press(page, 'More options');
  await expect(page.getByLabel('Port')).toHaveValue('8000');
  await expectButtons(page, 'Wins needed: 3', 'Attacks: On', 'Pausing: On');
  await press(page, 'Done', 'Back');

  // 1.0.0 gave a browser the same texts as the app, but for the window's.
  const texts = Object.entries(files).flatMap(([name, text]) =>
    name === 'window.json' ? [] : [[`longbar/${name}`, text]],
  );
  const origin = `http://${await host(page, 'さくら')}`;
  const browser = await openBrowser(browserWith(origin, Object.fromEntries(texts)));
  await browser.goto(origin);
  await expectDataOf100(browser);
  await expectNoCopyAside(launched, browser);
});

async function expectDataOf110(page: Page, score: RegExp, rivalry: RegExp, clearedGame: RegExp) {
  await press(page, 'Records');
  await expectRow(page, score);
  await press(page, 'Opponents');
  await expectRow(page, rivalry);
  for (const [title, first] of [
    [/Winter Cup/, 'Bén'],
    [/Spring Cup/, 'さくら'],
  ] as const) {
    await press(page, 'Events', title);
    await expect(namesIn(podium(page)).first()).toHaveText(first);
    await press(page, 'Back');
  }
  await press(page, 'Replays');
  await choose(page, 'Show', 'Solo');
  await press(page, clearedGame, 'Watch');
  await expect(wellOf(page)).toBeVisible();
  await press(page, 'Back', 'Back', 'Practice', 'Own position');
  await expect(page.getByLabel('Pieces')).toHaveValue('TIO');
  await press(page, 'Back', 'Lessons');
  await expect(button(page, 'Move')).toHaveAccessibleDescription('Gold medal!');
  await press(page, 'Back');
  await expect(page.getByRole('alert')).toBeHidden();
}

test('what 1.1.0 stored opens whole, and its knockout is carried on to the podium', async ({ launch, openBrowser }) => {
  // The room's port may be taken on this machine, so it is the one thing that is replaced.
  const port = String(await freePort());
  const onPort = (texts: Record<string, string>) => JSON.parse(JSON.stringify(texts).replace(/\b17110\b/g, port));
  // The way back to a room is offered for twelve hours.
  const sameDay = new Date('2026-12-30T06:00:00Z');

  const launched = await launch({ files: onPort(releasedFolder('1.1.0')) });
  const ada = launched.page;
  await expectWindowSize(launched, [960, 640]);
  await ada.clock.setSystemTime(sameDay);
  await ada.reload();
  await press(ada, 'Carry on');
  await expect(ada.getByText('PIN: 4821')).toBeVisible();

  const origin = `http://127.0.0.1:${port}`;
  const ben = await openBrowser(browserWith(origin, onPort(releasedBrowser('1.1.0'))));
  await ben.clock.setSystemTime(sameDay);
  await ben.goto(origin);
  await press(ben, 'Go back in');

  // Ada led the final 1-0, so one more win ends it.
  for (const page of [ada, ben]) await press(page, 'Ready');
  await press(ben, 'P Menu', 'Concede', 'Concede');
  expect(await readVerdict(ada)).toMatchObject({ title: 'Ada wins the series', reason: 'Bén conceded.' });
  await press(ada, 'Lobby', 'Matches');
  await expectButtons(
    ada,
    'Semi-final Bén beat さくら Walkover',
    'Semi-final Ada beat Dev 1-0',
    'Final Ada beat Bén 2-0',
  );
  await press(ben, 'Leave', 'Back');
  await expectDataOf110(ben, /Bén 27 0 9/, /Ada 2 3 0/, /^Bén: 32,340/);
  await press(ada, 'Lobby', 'Leave', 'Leave', 'Back');
  await expectDataOf110(ada, /Ada 35 0 9/, /Bén 3 2 0/, /^Ada: 33,520/);
  await expectNoCopyAside(launched, ben);
});
