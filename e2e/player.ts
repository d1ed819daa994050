import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, type Locator, type Page } from '@playwright/test';
import { figure } from './parts';

const LOCALES = new URL('../locales/', import.meta.url);
export const LANGUAGES = readdirSync(LOCALES).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);

export function wordsOf(language: string) {
  return JSON.parse(readFileSync(new URL(`${language}.json`, LOCALES), 'utf8'));
}

export const english = wordsOf('en');

/** A settings file with these values, for `launch`. */
export function settingsFile(values: object) {
  return { 'settings.json': JSON.stringify({ version: 1, ...values }) };
}

export function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address() as { port: number };
      server.close(() => resolve(port));
    });
  });
}

/** The last one, since a dialog comes after the screen that it covers. */
export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).last();
}

export async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

export function choice(page: Page, label: string) {
  return page.getByRole('button', { name: new RegExp(`^${label.replace(/[^\p{L}\d ]/gu, '.')}: `) }).last();
}

/** Turns a choice until it shows `value`. One that belongs to a room shows a turn only when the room has answered. */
export async function choose(page: Page, label: string, value: string) {
  const control = choice(page, label);
  for (let turns = 0; ; turns++) {
    const shown = String(await control.getAttribute('aria-label'));
    if (shown === `${label}: ${value}`) return;
    expect(turns, `${label} never shows ${value}`).toBeLessThan(50);
    await untilUnguarded(page);
    await control.press('Enter');
    await expect(control).not.toHaveAttribute('aria-label', shown);
  }
}

export interface Start {
  /** Hosts the tournament that the settings have. */
  tournament?: true;
  mode?: 'A' | 'B';
  level?: number;
  height?: number;
  seed?: string;
}

async function chooseStart(page: Page, { mode = 'A', level = 0, height, seed }: Start) {
  await choose(page, 'Mode', mode);
  await press(page, `Level ${level}`);
  if (height !== undefined) await press(page, `Height ${height}`);
  if (seed) await inMoreOptions(page, () => page.getByLabel('Seed').fill(seed));
}

/** Does something among the options that set-up keeps one step away. */
export async function inMoreOptions(page: Page, action: () => Promise<unknown>, { options, menu } = english) {
  await press(page, options.more);
  await action();
  await press(page, menu.done);
}

export async function startSolo(page: Page, start: Start) {
  await press(page, 'Solo');
  await chooseStart(page, start);
  await press(page, 'Start');
  await expect(page.getByRole('img', { name: 'Your well' })).toBeVisible();
}

/** From the home screen to the lobby. Gives the address to join. */
export async function host(page: Page, name: string, start: Start = {}) {
  const port = await freePort();
  await press(page, 'Host');
  if (start.tournament) await press(page, 'Tournament');
  await page.getByLabel('Your name').fill(name);
  await inMoreOptions(page, () => page.getByLabel('Port').fill(String(port)));
  if (!start.tournament) await chooseStart(page, start);
  await press(page, 'Open the room');
  await expect(page.getByRole('heading', { name: 'Friends join at' })).toBeVisible();
  return `127.0.0.1:${port}`;
}

/** The title shows a moment before the other screens have loaded, and a second key would come too early. */
export async function untilLoaded(page: Page) {
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
}

/** From the home screen. A browser has no address to type. */
export async function join(page: Page, name: string, address?: string) {
  await press(page, 'Join');
  await page.getByLabel('Your name').fill(name);
  if (address) await page.getByLabel('Address').fill(address);
  await press(page, 'Join');
}

export function wellOf(page: Page, name?: string) {
  return page.getByRole('img', { name: name ? `The well of ${name}` : 'Your well', exact: true });
}

/** What a well's canvas shows, read from its pixels: a row of `#` and `.` for each row of cells. */
export function readWell(well: Locator): Promise<string[]> {
  return well.evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height);
    return Array.from({ length: height / 8 }, (_, row) =>
      Array.from({ length: width / 8 }, (_, column) => {
        const pixel = ((row * 8 + 3) * width + column * 8 + 3) * 4;
        return data.slice(pixel, pixel + 3).some(Boolean) ? '#' : '.';
      }).join(''),
    );
  });
}

export function countBlocks(rows: string[]) {
  return rows.join('').replaceAll('.', '').length;
}

/** The leftmost column of anything in the well, such as the first piece. */
export async function leftmost(well: Locator) {
  return Math.min(...(await readWell(well)).map((row) => row.indexOf('#')).filter((column) => column >= 0));
}

export async function untilPlaying(page: Page, name: string) {
  await expect
    .poll(async () => countBlocks(await readWell(wellOf(page, name))), { timeout: 15_000 })
    .toBeGreaterThan(0);
}

/**
 * A dialog that has just opened ignores presses, and the title stays until the next screen has loaded. A click waits
 * for both by itself, but a key does not.
 */
export async function untilUnguarded(page: Page) {
  await expect(page.locator('[aria-disabled=true]:not(button), main[aria-busy=true]')).toHaveCount(0);
}

/** Pushes piece after piece straight down, until a dialog comes up. */
export async function pileUp(page: Page, key = 'ArrowDown') {
  for (let pushes = 0; !(await page.getByRole('dialog').isVisible()); pushes++) {
    expect(pushes, 'the game never ends').toBeLessThan(200);
    await page.keyboard.press(key, { delay: 350 });
  }
  await untilUnguarded(page);
}

/** Holds Drop until that has earned points, with which a player beats one who presses nothing. */
export async function scoreByDropping(page: Page, name: string, key = 'ArrowDown') {
  const score = figure(page.getByRole('region', { name, exact: true }), 'score');
  await expect(async () => {
    await page.keyboard.press(key, { delay: 700 });
    expect(Number(await score.textContent())).toBeGreaterThan(0);
  }).toPass({ intervals: [0], timeout: 15_000 });
}

/** The verdict's headline, its reason and its figures. */
export async function readVerdict(page: Page) {
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('table')).toBeVisible({ timeout: 30_000 });
  await untilUnguarded(page);
  return {
    title: await dialog.getAttribute('aria-label'),
    reason: await dialog.getByRole('paragraph').first().textContent(),
    figures: await dialog.getByRole('table').innerText(),
  };
}
