import { join } from 'node:path';
import { PRESETS } from '@longbar/engine';
import { ALL_MATCHES, DEFAULT_OPTIONS, DEFAULT_PLAN, type EventPlan, isCup, type Options } from '@longbar/match';
import { openRoom } from '@longbar/net';
import { expect, type Page } from '@playwright/test';
import { APP } from '../scripts/setup/build.mjs';
import { type Crowd, gather, giveUp } from './event-tour';
import { figure, podium, tiles } from './parts';
import { wordsOf } from './player';
import type { Stop } from './tour';

const TITLE = 'The Great Winter Cup of 2026';
const VIEWS = ['match', 'match&cameras=on', 'matches', 'matches&count=2', 'bracket', 'table', 'calls'];

export const AUDIENCES = [
  ['race', 'hand', 2],
  ['party', 'hand', 10],
  ['knockout', 'window', 2],
  ['knockout', 'hand', 8, { mode: 'B', rules: { ...PRESETS.nes, hold: true, width: 12, height: 24 } }],
  ['round-robin', 'qualifier', 32],
  ['double-elimination', 'window', 32],
] as const;

/** Each plays to another number of lines at once, and then on in real time, since a game that stands still is forfeited. */
async function playAlong(crowd: Crowd) {
  for (const [index, { playTo, playOn }] of crowd.entries()) {
    await playTo(1 + (index % 5));
    playOn();
  }
}

/** Has the host give every match to its first player, until the event is over. */
async function walkOver({ client }: Crowd[number]) {
  const give = () => {
    for (const { key, players } of client.membership?.room.matches ?? [])
      client.send({ type: 'result', match: key, places: players.flatMap((id) => (id === null ? [] : [[id]])) });
    return client.membership?.room.progress;
  };
  await expect.poll(give, { intervals: [250], timeout: 30_000 }).toBe('finished');
}

/** Shows an audience a room of so many, from their gathering to the podium, and a match in each view. */
export async function tourAudience(
  page: Page,
  [format, seeding, count, terms]: readonly [EventPlan['format'], EventPlan['seeding'], number, Partial<Options>?],
  stop: Stop,
) {
  const plan = { ...DEFAULT_PLAN, format, seeding, races: 2, title: TITLE };
  const options = { ...DEFAULT_OPTIONS, level: 9, seed: 'A08809', limit: 100_000, plan, ...terms };
  const open = await openRoom({ options, key: null, pin: null, port: 0, gameFolder: join(APP, 'game') });
  const address = `127.0.0.1:${open.port}`;
  const show = async (view?: string) => {
    await page.goto(`http://${address}/screen${view ? `?view=${view}` : ''}`);
    await expect(page.getByRole('heading', { name: TITLE, level: 1 })).toBeVisible();
  };
  await show();
  const { event, audience } = wordsOf(await page.evaluate(() => navigator.language.slice(0, 2)));
  const crowd = await gather(address, count);
  const [host] = crowd as [Crowd[number]];
  const room = () => host.client.membership?.room;
  const at = (name: string) => stop(`${format}-${count}-${name}`);
  await expect(page.getByRole('listitem')).toHaveCount(count);
  await at('gathering');
  host.client.send({ type: 'event', action: 'start' });
  await expect.poll(() => crowd.at(-1)?.client.membership?.room.progress).toBe('running');
  if (seeding === 'window') {
    for (const { client } of crowd) client.send({ type: 'attempt', level: 9 });
    await playAlong(crowd);
    await giveUp(crowd.slice(1));
    await expect(figure(page, 'score')).toHaveText(/[1-9]/);
    await at('window');
    await giveUp(crowd);
    host.client.send({ type: 'window', action: 'close' });
    await expect.poll(() => host.client.membership?.event.windowPhase).toBe('closed');
    await show('table');
    await at('window-closed');
    host.client.send({ type: 'seeds', cut: null });
  } else if (isCup(plan) || seeding === 'qualifier') {
    for (const [index, racer] of crowd.entries()) racer.ready(index);
    await playAlong(crowd);
    await expect(tiles(page)).toHaveCount(count);
    await expect(page.getByRole('listitem').first()).toHaveText(/\d{3}$/);
    await expect(tiles(page).locator('[data-tone=first]').first()).toBeVisible();
    await at('race');
    await giveUp(crowd);
    await expect(tiles(page)).toHaveCount(0);
  }
  if (isCup(plan)) host.client.send({ type: 'event', action: 'end' });
  else {
    host.client.send({ type: 'hold', match: ALL_MATCHES, held: true });
    await show('calls');
    await expect(page.getByRole('status')).toHaveText(audience.held);
    await at('held');
    host.client.send({ type: 'hold', match: ALL_MATCHES, held: false });
    const players =
      room()
        ?.matches.slice(0, 4)
        .flatMap((match) => crowd.filter((each) => each.match()?.key === match.key)) ?? [];
    for (const [index, player] of players.entries()) player.ready(index);
    await playAlong(players);
    for (const view of VIEWS) {
      await show(view);
      const matches = view === 'matches' ? 4 : view === 'matches&count=2' ? 2 : Number(view.startsWith('match'));
      await expect(figure(page, options.mode === 'A' ? 'score' : 'lines').filter({ hasText: /[1-9]/ })).toHaveCount(
        Math.min(2 * matches, players.length),
      );
      await at(view.replace(/\W/g, '-'));
    }
    await show();
    if (count === 2) {
      await giveUp(players);
      await expect(page.getByText(audience.champion, { exact: true })).toBeVisible();
      await at('champion');
    } else await giveUp(players);
    await expect.poll(() => room()?.matches.some(({ playing }) => playing)).toBe(false);
    if (format === 'round-robin') host.client.send({ type: 'event', action: 'end' });
    else await walkOver(host);
  }
  await expect(podium(page, event.tabs.podium)).toBeVisible();
  await at('podium');
  await show('bracket');
  await at('last-bracket');
  for (const guest of crowd) guest.leave();
  await open.close();
}
