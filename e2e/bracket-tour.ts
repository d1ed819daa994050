import { join } from 'node:path';
import { DEFAULT_OPTIONS, DEFAULT_PLAN, type EventPlan } from '@longbar/match';
import { openRoom } from '@longbar/net';
import { expect, type Page } from '@playwright/test';
import { APP } from '../scripts/setup/build.mjs';
import { button, choice, press, wordsOf } from './player';
import { standIn } from './stand-in';
import { LONG_NAME, type Stop } from './tour';

const NAMES = ['Noor', 'さくら', 'Наташа', 'Ben', 'Wolfgang Wal', 'Ada', 'Li', 'Esperanza', 'Kofi', 'Ingrid'];

export const BRACKETS: [Partial<EventPlan>, number][] = [
  [{ format: 'double-elimination' }, 13],
  [{ format: 'knockout', thirdPlace: true }, 6],
];

/** Walks a browser through a bracket of so many, as its first seed and its organiser. */
export async function tourBracket(page: Page, language: string, plan: Partial<EventPlan>, count: number, stop: Stop) {
  const { home, settings, menu, organise, event } = wordsOf(language);
  const options = { ...DEFAULT_OPTIONS, level: 18, plan: { ...DEFAULT_PLAN, seeding: 'hand', ...plan } } as const;
  const open = await openRoom({ options, key: null, pin: null, port: 0, gameFolder: join(APP, 'game') });
  const address = `127.0.0.1:${open.port}`;
  const at = (name: string) => stop(`${plan.format}-${name}`);
  await page.goto(`http://${address}/`);
  await press(page, home.join);
  await page.getByLabel(settings.name).fill(LONG_NAME);
  await press(page, home.join);
  await expect(button(page, organise.title)).toBeVisible();
  const crowd = [];
  while (crowd.length < count - 1) crowd.push(await standIn(address, NAMES[crowd.length % NAMES.length] ?? ''));
  await press(page, menu.start);
  const last = crowd.at(-1)?.client;
  await expect.poll(() => last?.membership?.room.progress).toBe('running');

  // Those of the crowd who are called play at once, and the later seed concedes.
  for (const _ of [1, 2]) {
    const players = crowd.filter((each) => each.match()?.players.includes(1) === false);
    for (const player of players) player.ready();
    await expect.poll(() => players.every(({ client }) => client.isRunning), { timeout: 15_000 }).toBe(true);
    const results = (last?.membership?.event.duels.length ?? 0) + players.length / 2;
    const losers = players.filter((each) => each.match()?.players[1] === each.client.membership?.id);
    for (const { client } of losers) client.concede();
    await expect.poll(() => last?.membership?.event.duels.length).toBe(results);
  }
  await at('lobby');
  await press(page, event.tabs.bracket);
  for (let part = 1; part <= 4; part++) {
    await at(`part-${part}`);
    if (await choice(page, menu.page).isVisible()) await choice(page, menu.page).press('Enter');
    else break;
  }
  await page.keyboard.press('Escape');
  await press(page, organise.title);
  await at('organise');
  for (const guest of crowd) guest.leave();
  await open.close();
}
