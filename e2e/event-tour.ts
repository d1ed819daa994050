import { expect, type Page } from '@playwright/test';
import type { Launched } from './app';
import { banners, figure, matchRows, namesIn, seats, tiles } from './parts';
import { button, choice, choose, freePort, inMoreOptions, press, wordsOf } from './player';
import { standIn } from './stand-in';
import { LONG_NAME, type Stop, type Words } from './tour';

const NAMES = [
  LONG_NAME,
  'Noor',
  'さくら',
  'Наташа',
  'Ben',
  'Wolfgang Wal',
  'Ada',
  'Li',
  'Esperanza',
  'Kofi',
  'Ingrid',
];

export type Crowd = Awaited<ReturnType<typeof standIn>>[];

export async function gather(address: string, count: number) {
  const crowd: Crowd = [];
  while (crowd.length < count) crowd.push(await standIn(address, NAMES[crowd.length % NAMES.length] ?? '', 3));
  return crowd;
}

/** Each to another number of lines. */
async function playSome(crowd: Crowd) {
  for (const [index, { playTo }] of crowd.entries()) await playTo(2 + ((7 * index) % 31));
}

/** Stops every game where it stands, the lowest score first, so that the last one wins. */
export async function giveUp(crowd: Crowd) {
  for (const { client } of crowd.toSorted((a, b) => (a.client.game?.score ?? 0) - (b.client.game?.score ?? 0))) {
    const round = client.shown?.round;
    if (!client.isLive || !round) continue;
    client.concede();
    // If its opponent conceded too before hearing of this, a duel would be drawn.
    const playsOn = ({ client: other }: Crowd[number]) => other.isLive && other.shown?.round.id === round.id;
    if (!round.race) await expect.poll(() => crowd.some(playsOn)).toBe(false);
  }
}

/** Walks through the screens of races and tournaments, in an app launched with `tourFiles`. */
export async function tourEvents({ page }: Launched, language: string, stop: Stop) {
  const words = wordsOf(language);
  await tourLocalRace(page, words, stop);
  await tourParty(page, words, stop);
  await tourPartyOfTwo(page, words, stop);
  await tourKnockout(page, words, stop);
}

async function tourLocalRace(page: Page, { home, menu, versus, player, room, handicap, custom }: Words, stop: Stop) {
  const numbered = (number: number) => player.numbered.replace('{{number}}', number);
  await press(page, home.versus, versus.players);
  await choose(page, numbered(3), versus.opponents.keys);
  await choose(page, numbered(4), versus.opponents.cpu);
  await choose(page, handicap.speed, '3');
  await choose(page, custom.rules.hold, menu.on);
  await stop('versus-players');
  await press(page, menu.done);
  await stop('versus-race-setup');
  await press(page, menu.start);
  await expect(tiles(page)).toHaveCount(4);
  await stop('versus-race-count');
  await expect(banners(page)).toHaveCount(0);
  await stop('versus-race');
  await page.keyboard.press('Escape');
  await press(page, room.leave, room.leave, menu.back);
}

/** The four of the race play a party of two rounds, which the people give up and skip. */
async function tourParty(page: Page, { home, menu, purposes, party, match, room }: Words, stop: Stop) {
  await press(page, home.versus, purposes.party, `${party.rounds} 2`, `${party.seconds} 30`);
  await stop('party-setup');
  await press(page, menu.start);
  for (const round of [1, 2]) {
    await expect(banners(page).first()).toBeVisible();
    if (round === 2) await stop('party-count');
    await expect(banners(page)).toHaveCount(0);
    if (round === 2) await stop('party-round');
    for (const key of ['Escape', 'KeyP']) {
      await page.keyboard.press(key);
      await press(page, match.concede, match.concede);
    }
    await expect(button(page, match.skip)).toBeVisible();
    if (round === 1) await stop('party-skip');
    await press(page, match.skip);
    await expect(page.getByRole('table')).toBeVisible();
    await stop(`party-result-${round}`);
    if (round === 1) await press(page, party.next);
  }
  await press(page, room.leave, menu.back);
}

async function tourPartyOfTwo(page: Page, words: Words, stop: Stop) {
  const { home, menu, host, purposes, room } = words;
  const port = await freePort();
  await press(page, home.host, purposes.party);
  await inMoreOptions(page, () => page.getByLabel(host.port, { exact: true }).fill(String(port)), words);
  await press(page, host.open);
  await expect(seats(page, room.seat)).toHaveCount(2);
  await stop('party-lobby-alone');
  const guest = await standIn(`127.0.0.1:${port}`, LONG_NAME);
  await expect(namesIn(seats(page, room.seat)).last()).toHaveText(LONG_NAME);
  await stop('party-lobby');
  await press(page, menu.start, room.ready);
  guest.ready();
  await guest.playTo(4);
  await expect(banners(page)).toHaveCount(0);
  await page.keyboard.press('KeyP');
  await press(page, words.match.concede, words.match.concede);
  guest.client.concede();
  await press(page, room.lobby);
  await expect(page.getByRole('img', { name: `${words.verdict.evening}: ` })).toBeVisible();
  await stop('party-lobby-between');
  await press(page, room.leave, room.leave, menu.back);
  guest.leave();
}

async function tourKnockout(page: Page, words: Words, stop: Stop) {
  const { home, menu, options, host, room, plan, formats, organise, match, event, records, replays } = words;
  const port = await freePort();
  await press(page, home.host);
  await inMoreOptions(page, () => page.getByLabel(host.port, { exact: true }).fill(String(port)), words);
  await press(page, words.purposes.tournament);
  await inMoreOptions(page, () => choose(page, options.limit, '10:00'), words);
  await choose(page, options.level, '0');
  await choose(page, plan.format, formats.knockout.name);
  await page.getByLabel(plan.title).fill('The Great Winter Cup of 2026');
  await choose(page, plan.seeding, plan.seedings.window);
  await choose(page, options.mode, 'B');
  await stop('format-fullest');
  await choose(page, options.mode, 'A');
  await choose(page, plan.seeding, plan.seedings.qualifier);
  await stop('format');
  await press(page, host.open);
  await expect(button(page, organise.title)).toBeVisible();
  const crowd = await gather(`127.0.0.1:${port}`, 11);
  await stop('gathering');
  await press(page, room.tabs.rules);
  await stop('lobby-rules');
  await press(page, organise.title);
  await stop('organise-people');
  await press(page, new RegExp(LONG_NAME));
  await stop('organise-player');
  await press(page, menu.done, room.tabs.event);
  await stop('organise-event');
  await press(page, organise.startEvent, room.ready);
  await stop('race-waiting');
  for (const racer of crowd) racer.ready();
  await playSome(crowd);
  await expect(figure(page, 'place').first()).toContainText('12/12');
  await stop('racing');
  await page.keyboard.press('KeyP');
  await press(page, match.concede, match.concede);
  await expect(tiles(page)).toHaveCount(12);
  await stop('race-watching');
  await giveUp(crowd);
  await expect(button(page, room.lobby)).toBeVisible();
  await stop('race-result');
  await press(page, room.lobby);
  await stop('called');

  const own = crowd.find((each) => each.match()?.players.includes(1));
  const others = crowd.filter((each) => each !== own && each.match());
  for (const each of others) each.ready();
  await playSome(others);
  await press(page, room.tabs.matches);
  await stop('lobby-matches');
  await matchRows(page)
    .filter({ has: page.locator('[data-figure]') })
    .first()
    .click();
  await expect(page.getByRole('img', { name: new RegExp(match.wellOf.replace('{{name}}', '.+')) })).toHaveCount(2);
  await stop('watching-a-match');
  await page.keyboard.press('KeyP');
  await press(page, room.lobby, organise.title);
  await stop('organise-bracket');
  await press(page, room.tabs.matches);
  await stop('organise-matches');
  const walkover = new RegExp(`^${organise.walkover.replace('{{name}}', '.+')}$`);
  for (let played = 0; played < 11; played++) {
    const row = matchRows(page).first();
    const open = await namesIn(row).innerText();
    await row.click();
    if (played === 0) await stop('organise-match');
    await press(page, walkover, menu.ok);
    await expect(namesIn(row)).not.toHaveText(open);
  }
  await matchRows(page).nth(7).click();
  await press(page, new RegExp(`^${organise.giveWin.replace('{{name}}', '.+')}$`));
  await stop('correction');
  await press(page, menu.cancel);
  await stop('organise-played-match');
  await press(page, menu.done);
  while (!(await button(page, new RegExp(`^${event.stages.qualifier}`)).isVisible()))
    await choice(page, menu.page).press('Enter');
  await press(page, new RegExp(`^${event.stages.qualifier}`));
  for (const _ of [1, 2, 3]) await choice(page, words.stage.place).press('Enter');
  await stop('race-correction');
  await press(page, new RegExp(`^${organise.move.replace(/\{\{.+?\}\}/g, '.+')}$`));
  await stop('race-correction-preview');
  await press(page, menu.cancel, menu.done, menu.done);
  await stop('podium');
  await press(page, event.tabs.table);
  await stop('event-table');
  await press(page, event.tabs.matches);
  await stop('event-matches');
  await press(page, event.export);
  await stop('export');
  await press(page, menu.done, room.lobby, room.leave, room.leave);
  for (const guest of crowd) guest.leave();
  await press(page, menu.back, home.records, records.tabs.events);
  await stop('records-events');
  await press(page, /Winter Cup/, event.tabs.matches, new RegExp(`^${event.stages.qualifier}`));
  await stop('event-replays');
  await press(page, new RegExp(`${replays.watch}$`));
  await expect(page.getByRole('slider')).toBeVisible();
  await press(page, menu.back, menu.back, menu.back);
}
