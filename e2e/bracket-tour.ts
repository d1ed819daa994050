import { join } from 'node:path';
import { DEFAULT_OPTIONS, DEFAULT_PLAN, type EventPlan } from '@longbar/match';
import { openRoom } from '@longbar/net';
import { expect, type Page } from '@playwright/test';
import { APP } from '../scripts/setup/build.mjs';
import { button, choice, choose, press, readVerdict, untilUnguarded, wordsOf } from './player';
import { standIn } from './stand-in';
import { LONG_NAME, type Stop, type Words } from './tour';

const NAMES = ['Noor', 'さくら', 'Наташа', 'Ben', 'Wolfgang Wal', 'Ada', 'Li', 'Esperanza', 'Kofi', 'Ingrid'];

type Crowd = Awaited<ReturnType<typeof standIn>>[];
type Walk = (page: Page, crowd: Crowd, words: Words, stop: Stop) => Promise<void>;

/** Those of the crowd who are called to play each other do so at once, and the second seat concedes. */
async function playCalled(crowd: Crowd) {
  const players = crowd.filter((each) => each.match()?.players.includes(1) === false);
  for (const player of players) player.ready();
  await expect.poll(() => players.every(({ client }) => client.isRunning), { timeout: 15_000 }).toBe(true);
  for (const { client } of players.filter((each) => each.match()?.players[1] === each.client.membership?.id))
    client.concede();
  await expect.poll(() => players.some((each) => each.match()?.playing)).toBe(false);
}

const showParts: Walk = async (page, crowd, { menu, organise, event }, stop) => {
  for (const _ of [1, 2]) await playCalled(crowd);
  await stop('lobby');
  await press(page, event.tabs.bracket);
  for (let part = 1; part <= 4; part++) {
    await stop(`part-${part}`);
    if (!(await choice(page, menu.page).isVisible())) break;
    await choice(page, menu.page).press('Enter');
  }
  await page.keyboard.press('Escape');
  await press(page, organise.title);
  await stop('organise');
};

const showTies: Walk = async (page, crowd, { event }, stop) => {
  for (const _ of [1, 2, 3]) await playCalled(crowd);
  await press(page, event.tabs.table);
  await stop('ties');
};

const loseAndPlayOn: Walk = async (page, crowd, words, stop) => {
  const { room, match, verdict, levelPick, friendly } = words;
  await stop('level-pick');
  for (const readyLabel of [room.ready, verdict.nextGame]) {
    await untilUnguarded(page);
    await choice(page, levelPick.yours).press('Enter');
    await press(page, readyLabel);
    crowd.at(-1)?.ready();
    await expect.poll(() => crowd.at(-1)?.client.isRunning, { timeout: 15_000 }).toBe(true);
    await page.keyboard.press('KeyP');
    await press(page, match.concede, match.concede);
    await readVerdict(page);
    await stop('result');
    await playCalled(crowd.slice(0, 2));
  }
  await press(page, room.lobby);
  crowd[1]?.client.send({ type: 'friendly', wanted: true });
  await expect(page.getByRole('status').first()).toContainText(NAMES[1] ?? '');
  await stop('friendly-wanted');
  await press(page, friendly.name);
  await expect(button(page, friendly.end)).toBeVisible();
  await stop('friendly');
  await press(page, friendly.end);
  await lendOwnDevice(page, words);
  await press(page, friendly.name);
  await stop('station-names');
  await press(page, LONG_NAME);
  await expect(button(page, friendly.end)).toBeVisible();
  await stop('station-friendly');
};

async function lendOwnDevice(page: Page, { organise, room, station, menu }: Words) {
  await press(page, organise.title, room.tabs.people, new RegExp(LONG_NAME));
  await choose(page, station.lend, station.forTwo);
  await press(page, menu.done, menu.done);
}

const pickAtStation: Walk = async (page, [opponent], words, stop) => {
  await lendOwnDevice(page, words);
  await choose(page, words.levelPick.yours, '2');
  await expect.poll(() => opponent?.match()?.picked?.level).toBe(2);
  await stop('station-level-pick');
};

export const BRACKETS: { plan: Partial<EventPlan>; count: number; firstTo?: number; walk: Walk }[] = [
  { plan: { format: 'double-elimination' }, count: 13, walk: showParts },
  { plan: { format: 'knockout', thirdPlace: true }, count: 6, walk: showParts },
  { plan: { format: 'round-robin' }, count: 11, walk: showTies },
  { plan: { format: 'knockout', levels: { min: 0, max: 19 } }, count: 4, firstTo: 2, walk: loseAndPlayOn },
  { plan: { format: 'double-elimination', levels: { min: 0, max: 19 } }, count: 2, walk: pickAtStation },
];

/** Walks a browser through a tournament, as its first seed and its organiser. */
export async function tourBracket(page: Page, language: string, terms: (typeof BRACKETS)[number], stop: Stop) {
  const { plan, count, firstTo = 1, walk } = terms;
  const words = wordsOf(language);
  const options = { ...DEFAULT_OPTIONS, firstTo, plan: { ...DEFAULT_PLAN, seeding: 'hand', ...plan } } as const;
  const open = await openRoom({ options, key: null, pin: null, port: 0, gameFolder: join(APP, 'game') });
  const address = `127.0.0.1:${open.port}`;
  await page.goto(`http://${address}/`);
  await press(page, words.home.join);
  await page.getByLabel(words.settings.name).fill(LONG_NAME);
  await press(page, words.join.join);
  await expect(button(page, words.organise.title)).toBeVisible();
  const crowd: Crowd = [];
  while (crowd.length < count - 1) crowd.push(await standIn(address, NAMES[crowd.length % NAMES.length] ?? ''));
  await press(page, words.menu.start);
  await expect.poll(() => crowd.at(-1)?.client.membership?.room.progress).toBe('running');
  await walk(page, crowd, words, (name) => stop(`${plan.format}-${name}`));
  for (const guest of crowd) guest.leave();
  await open.close();
}
