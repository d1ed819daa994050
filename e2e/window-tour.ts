import { expect } from '@playwright/test';
import type { Launched } from './app';
import { button, choose, freePort, inMoreOptions, pileUp, press, wordsOf } from './player';
import { standIn } from './stand-in';
import { LONG_NAME, type Stop } from './tour';

const NAMES = [LONG_NAME, 'さくら', 'Наташа', ...'Kofi Ingrid Li Omar Paz Quinn Rae Sol Tam Uma Vic Wes'.split(' ')];

/** Walks through a qualifying window: alone, in a room, and at a station. For an app launched with `tourFiles`. */
export async function tourWindow({ page }: Launched, language: string, stop: Stop) {
  const words = wordsOf(language);
  const { home, menu, host, room, plan, organise, settings, station, roster, window } = words;
  await press(page, home.practice, words.practice.tabs.window);
  await stop('practice-setup');
  await press(page, menu.start);
  await pileUp(page);
  await stop('practice-result');
  await press(page, words.pause.quit, menu.back);

  const port = await freePort();
  await press(page, home.host);
  await inMoreOptions(page, () => page.getByLabel(host.port, { exact: true }).fill(String(port)), words);
  await press(page, words.purposes.tournament);
  await choose(page, plan.seeding, plan.seedings.window);
  await choose(page, window.cut, window.bestOf.replace('{{number}}', '4'));
  await page.getByLabel(settings.name).fill('Olga');
  await stop('setup');
  await press(page, host.open, words.people.someoneElse);
  await expect(button(page, organise.title)).toBeVisible();
  const crowd = [];
  for (const name of NAMES) crowd.push(await standIn(`127.0.0.1:${port}`, name, 3));
  await press(page, menu.start);
  await stop('board-empty');
  await Promise.all(
    crowd.slice(0, 7).map(async (each, index) => {
      each.ready(index);
      await each.playTo(8 + 8 * index);
      if (index > 0) each.client.concede();
    }),
  );
  await stop('board');
  await choose(page, words.options.level, '0');
  await press(page, window.play);
  await page.keyboard.press('ArrowDown', { delay: 3000 });
  await page.keyboard.press('ArrowDown', { delay: 1000 });
  await stop('game');
  await page.keyboard.press('Escape');
  await stop('menu');
  await press(page, window.endGame);
  await expect(button(page, words.summary.again)).toBeVisible();
  await stop('result');
  await press(page, window.board, room.lobby);
  await stop('lobby');
  await press(page, window.title, organise.title);
  await stop('organise');
  await press(page, /Omar/, organise.strike);
  await stop('strike');
  await press(page, menu.ok, roster.title);
  await page.getByLabel(roster.names).fill('Olga\nWolfgang Wal\nEsperanza');
  await press(page, roster.save, room.tabs.people, /Olga/);
  await choose(page, station.lend, station.forTwo);
  await press(page, menu.done, menu.done, roster.checkIn, 'Wolfgang Wal', 'Esperanza');
  await stop('station');
  crowd[0]?.client.concede();
  await press(page, organise.title, window.close.label, menu.ok, menu.done);
  await stop('station-closed');
  await press(page, window.confirm);
  await stop('seeds');
  await press(page, window.confirm);
  await stop('seeds-question');
  await press(page, window.confirm, room.lobby, words.event.tabs.bracket, words.event.tabs.window);
  await stop('event');
  await press(page, window.watchGames);
  await stop('games');
  await press(page, menu.back, room.lobby, room.lobby, room.leave, room.leave);
  for (const each of crowd) each.leave();
}
