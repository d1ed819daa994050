import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { plugIn } from './fake-pad';
import { button, choice, choose, host, inMoreOptions, press, wellOf } from './player';

const FOLDER = new URL('../compat/data-folder/', import.meta.url);
const NAMES = [
  ...readdirSync(FOLDER).filter((name) => name.endsWith('.json')),
  ...readdirSync(new URL('replays', FOLDER)).map((name) => `replays/${name}`),
];
const FILES = Object.fromEntries(NAMES.map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')]));

async function expectButtons(page: Page, ...names: string[]) {
  for (const name of names) await expect(button(page, name)).toBeVisible();
}

async function expectRow(page: Page, cells: RegExp) {
  await expect(page.getByRole('row', { name: cells })).toBeVisible();
}

/** It changes the stored Japanese to English, so the settings are also written once. */
async function expectSettings(page: Page) {
  await press(page, 'せってい');
  await expect(page.getByRole('alert')).toBeHidden();
  await choice(page, '言語').focus();
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await page.reload();

  await press(page, 'Settings');
  await expect(page.getByLabel('Your name')).toHaveValue('さくら');
  await expectButtons(page, 'Patterns on blocks: On', 'Four-line flash: Off', 'Statistics: Off');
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
  await expectRow(page, /Mira 10,000,000 1,000 18/);
  await choice(page, 'Table').press('Enter');
  await expectRow(page, /Ada 4,764 5 18/);
  await press(page, 'Matches');
  await expectRow(page, /Bob.*Won.*2,038 : 1,426/);
  await expectRow(page, /Noor.*Won.*host left.*22,800 : 760/);
  await press(page, 'Opponents');
  await expectRow(page, /Noor 1 0 0/);
  await press(page, 'Back');
}

async function expectReplays(page: Page) {
  await press(page, 'Replays');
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

async function expectEverything(page: Page) {
  for (const check of [expectSettings, expectLastChoices, expectRecords, expectReplays]) await check(page);
  await expect(page.getByRole('alert')).toBeHidden();
}

test('a data folder of release 1 opens whole', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ files: FILES });
  const size = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getSize());
  await expect.poll(size).toEqual([900, 620]);
  await expectEverything(page);

  await press(page, 'Join');
  await expect(page.getByLabel('Address')).toHaveValue('anns-laptop.local');
  await press(page, 'Back', 'Host');
  await inMoreOptions(page, () => expect(page.getByLabel('Port')).toHaveValue('8000'));
  await press(page, /^Match options/);
  await expectButtons(page, 'Wins needed: 3', 'Attacks: On', 'Pausing: On', 'Seat 1: level: 9', 'Seat 2: height: 2');
  expect(readdirSync(dataDir).filter((name) => name.includes('damaged'))).toEqual([]);
});

test("a browser's storage of release 1 opens whole", async ({ launch, openBrowser }) => {
  const origin = `http://${await host((await launch()).page, 'Ada')}`;
  const localStorage = NAMES.filter((name) => name !== 'window.json').map((name) => ({
    name: `longbar/${name}`,
    value: FILES[name] ?? '',
  }));
  const page = await openBrowser({ storageState: { cookies: [], origins: [{ origin, localStorage }] } });
  await page.goto(origin);
  await expectEverything(page);
  expect(await page.evaluate(() => Object.keys(window.localStorage).filter((key) => key.includes('damaged')))).toEqual(
    [],
  );
});
