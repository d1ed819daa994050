import { DEFAULT_OPTIONS, formatReplay, PROTOCOL } from '@longbar/match';
import { openRoom } from '@longbar/net';
import { expect, type Page } from '@playwright/test';
import type { Launched } from './app';
import { plugIn } from './fake-pad';
import { banners, figure } from './parts';
import { button, choose, freePort, press, settingsFile, wordsOf } from './player';
import { playedReplay, SETUP, standIn } from './stand-in';

export const SIZES = {
  smallest: { width: 480, height: 540 },
  square: { width: 950, height: 940 },
  large: { width: 1920, height: 1080 },
};

/** As long and as wide as a name can be. */
export const LONG_NAME = 'Maximiliano9';

/** A well-used data folder, with the largest figures that the screens must hold. */
export function tourFiles(language: string) {
  const replay = playedReplay('Mira', 140);
  const { date } = replay;
  const figures = [10_000_000, 1_000_000, 999_999, 654_320, 321_000, 98_760, 45_600, 22_800, 7600, 760];
  const scores = figures.map((score, id) => {
    const name = ['Mira', LONG_NAME, 'Наташа', 'さくら'][id % 4];
    return {
      id: `s${id}`,
      setup: SETUP,
      name,
      score,
      lines: Math.round(score / 10_000),
      level: 18 + Math.round(score / 100_000),
      date,
    };
  });
  const games = scores.map(({ id, name, score }, index) => {
    const [outcome, reason] =
      [
        ['won', 'score'],
        ['lost', 'conceded'],
        ['won', 'host-left'],
      ][index % 3] ?? [];
    return {
      id,
      date,
      opponent: name,
      setup: { ...SETUP, mode: 'B', height: 3 },
      attacks: true,
      scores: [score, 999_999],
      outcome,
      reason,
    };
  });
  const start = { level: 18, seed: SETUP.seed };
  return {
    ...settingsFile({ language, name: 'Mira', solo: start, hosting: { ...start, pausing: true, firstTo: 2 } }),
    'scores.json': JSON.stringify({ version: 1, scores }),
    'history.json': JSON.stringify({ version: 1, games }),
    ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((id) => [`replays/s${id - 1}.longbar`, formatReplay(replay)])),
  };
}

export async function resize({ app, page }: Launched, { width, height }: { width: number; height: number }) {
  const window = await app.browserWindow(page);
  await window.evaluate((own, size) => own.setContentSize(size.width, size.height), { width, height });
  await page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, { width, height });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export type Stop = (name: string) => Promise<void>;
export type Words = ReturnType<typeof wordsOf>;

/** Walks through every screen of an app launched with `tourFiles`, and calls `stop` at each. */
export async function tour({ app, page }: Launched, language: string, stop: Stop) {
  const words = wordsOf(language);
  await expect(button(page, words.home.solo)).toBeVisible();
  await stop('home');
  for (const leg of [tourSettings, tourRecords, tourSolo, tourVersus, tourRoom]) await leg(page, words, stop);
  await tourAsGuest({ app, page }, words, stop);
}

async function tourSettings(page: Page, { home, menu, settings, actions }: Words, stop: Stop) {
  await press(page, home.settings);
  await stop('settings-general');
  await press(page, settings.tabs.keys, new RegExp(`^${actions.left} 2`));
  await stop('settings-capture');
  if (!(await page.getByRole('dialog').isVisible())) await press(page, new RegExp(`^${actions.left} 2`));
  await page.keyboard.press('KeyZ');
  await stop('settings-keys');
  await press(page, settings.try);
  await stop('settings-try');
  await press(page, menu.done, settings.reset, settings.tabs.pad);
  const pad = await plugIn(page);
  await stop('settings-pad');
  await pad.unplug();
  await press(page, settings.tabs.sound);
  await stop('settings-sound');
  await press(page, settings.tabs.about);
  await stop('settings-about');
  await press(page, menu.back);
}

async function tourRecords(page: Page, { home, menu, records, replays, viewer, actions }: Words, stop: Stop) {
  await press(page, home.records);
  for (const tab of ['scores', 'opponents']) {
    await press(page, records.tabs[tab]);
    await stop(`records-${tab}`);
  }
  await press(page, records.tabs.replays);
  await expect(button(page, /★/)).toBeVisible();
  await stop('replays');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('?') });
  await expect(page.getByRole('alert')).toBeVisible();
  await stop('notice');
  await press(page, menu.ok, /★/);
  await stop('replay-menu');
  await press(page, replays.watch, actions.pause);
  const slider = page.getByRole('slider');
  await slider.fill(String(Math.round(Number(await slider.getAttribute('max')) * 0.93)));
  await stop('replay-viewer');
  await press(page, viewer.takeOver);
  await stop('take-over');
  await press(page, menu.start);
  await stop('solo-late');
  await expect(page.getByRole('dialog')).toBeVisible({ timeout: 30_000 });
  await stop('summary');
  await press(page, menu.back, menu.back);
}

async function tourSolo(page: Page, { home, menu, options, rulesets, custom, pause }: Words, stop: Stop) {
  await press(page, home.solo);
  await stop('solo-setup-a');
  await choose(page, options.mode, 'B');
  await press(page, `${options.level} 0`, `${options.height} 4`);
  await stop('solo-setup');
  await press(page, menu.start);
  await stop('solo');
  await page.keyboard.press('KeyP');
  await stop('solo-paused');
  await press(page, pause.quit);
  await press(page, options.more);
  await choose(page, options.rules, rulesets.custom.name);
  await stop('more-options');
  await press(page, custom.edit);
  await stop('custom-rules');
  await press(page, menu.done);
  await choose(page, options.rules, rulesets.assisted.name);
  await press(page, menu.done, menu.start);
  await page.keyboard.press('KeyC');
  await stop('solo-assisted');
  await page.keyboard.press('KeyP');
  await press(page, pause.quit, menu.back);
}

async function tourVersus(page: Page, words: Words, stop: Stop) {
  const { home, menu, options, rulesets, match, room, records, replays, versus, handicap } = words;
  await press(page, home.versus);
  await choose(page, options.mode, 'B');
  await press(page, `${options.height} 3`);
  await stop('versus-setup');
  await press(page, options.more);
  await choose(page, options.rules, rulesets.assisted.name);
  await choose(page, options.attacks, menu.on);
  await stop('versus-options');
  await press(page, menu.done, versus.players);
  await choose(page, handicap.speed, '1');
  await choose(page, options.height, '0');
  await stop('versus-handicap');
  await press(page, menu.done);
  await stop('versus-setup-handicap');
  await press(page, menu.start);
  await stop('countdown');
  await expect(banners(page)).toHaveCount(0);
  await stop('versus');
  await page.keyboard.press('KeyP');
  await stop('match-paused');
  await press(page, match.concede);
  await stop('confirm');
  await press(page, match.concede);
  await expect(page.getByRole('table')).toBeVisible();
  await stop('versus-result');
  await press(page, room.leave, menu.back);
  await press(page, home.records, records.tabs.replays);
  await choose(page, replays.show, replays.filters.match);
  await stop('match-replays');
  await page.getByRole('button', { name: /^Mira/ }).first().click();
  await press(page, replays.watch);
  await expect(page.getByRole('slider')).toBeVisible();
  await stop('match-replay');
  await press(page, menu.back, menu.back);
}

async function tourRoom(page: Page, { home, menu, options, host, join, room, organise, farewell }: Words, stop: Stop) {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  await press(page, home.join);
  await page.getByLabel(join.address).fill(address);
  await press(page, join.join);
  await expect(page.getByText(farewell.reasons['nothing-listening'])).toBeVisible();
  await stop('join');
  await press(page, menu.back, home.host);
  await press(page, options.more);
  await page.getByLabel(host.port, { exact: true }).fill(String(port));
  await stop('host-options');
  await press(page, menu.done);
  await choose(page, options.mode, 'B');
  await stop('host-setup');
  await choose(page, options.mode, 'A');
  await press(page, host.open);
  await expect(button(page, room.ready)).toBeVisible();
  await stop('lobby-alone');
  const friend = await standIn(`127.0.0.1:${port}`, 'Wolfgang Wal');
  await expect(page.getByText('Wolfgang Wal')).toBeVisible();
  await stop('lobby-of-two');
  friend.leave();
  await press(page, room.options);
  await stop('room-options');
  await press(page, menu.done, organise.title, /Mira/, room.watch, menu.done, room.tabs.guests);
  const first = await standIn(address, 'Noor');
  const second = await standIn(address, LONG_NAME, 3);
  const third = await standIn(address, 'さくら');
  third.client.send({ type: 'seat', wanted: true });
  await stop('guests');
  await press(page, room.tabs.people, new RegExp(LONG_NAME));
  await stop('organise-guest');
  await press(page, menu.done, menu.done);
  for (const game of [1, 2]) {
    for (const player of [first, second]) player.ready();
    await Promise.all([first.playTo(game === 1 ? 64 : 12), second.playTo(game === 1 ? 40 : 4)]);
    if (game === 1) await expect(figure(page, 'lines')).toHaveText([/06\d/, /04\d/]);
    if (game === 1) await stop('watching');
    await first.letGo();
    if (game === 1) await stop('chase-down');
    await second.letGo();
    await expect(page.getByRole('table')).toBeVisible();
  }
  await stop('result');
  await press(page, room.lobby);
  await stop('lobby');
  first.client.setAway(true);
  await expect(button(page, room.release)).toBeVisible();
  await stop('lobby-away');
  await press(page, room.leave);
  await stop('close-room');
  await press(page, room.leave);
  for (const guest of [first, second, third]) guest.leave();
  await press(page, menu.back);
}

async function tourAsGuest(
  { app, page }: Pick<Launched, 'app' | 'page'>,
  { home, join, room, match, menu }: Words,
  stop: Stop,
) {
  const open = await openRoom({ options: DEFAULT_OPTIONS, key: null, pin: '1234', port: 0, gameFolder: '.' });
  const address = `127.0.0.1:${open.port}`;
  const other = await standIn(address, LONG_NAME, 4, '1234');
  await press(page, home.join);
  await expect(page.getByText(join.noDiscovery)).toBeVisible();
  // Discovery is off on loopback, so the shell's news of it is played here.
  const notice = {
    protocol: PROTOCOL,
    ruleset: 'score-attack',
    mode: 'B',
    level: 18,
    height: 5,
    firstTo: 3,
    freeSeats: 1,
    locked: true,
  };
  const rooms = [LONG_NAME, 'Noor', 'さくら'].map((name, index) => ({
    ...notice,
    name,
    address: `127.0.0.1:${open.port + index}`,
  }));
  await (await app.browserWindow(page)).evaluate((own, found) => own.webContents.send('rooms', found), rooms);
  await press(page, new RegExp(`^${LONG_NAME}`));
  await page.getByLabel(room.pin).fill('1234');
  await stop('join-pin');
  await press(page, join.join, room.ready);
  other.ready();
  await other.claim({ score: 10_000_000, lines: 1000, level: 100, ending: 'topout' });
  await expect(page.getByText(match.toGo)).toBeVisible();
  await stop('huge-figures');
  await page.keyboard.press('KeyP');
  await stop('play-goes-on');
  await press(page, menu.back);
  await open.close();
  await expect(page.getByText(match.hostLeft)).toBeVisible();
  await stop('host-left');
  other.leave();
}
