import { expect } from '@playwright/test';
import type { Launched } from './app';
import { button, choose, freePort, inMoreOptions, press, wordsOf } from './player';
import { standIn } from './stand-in';
import { LONG_NAME, type Stop } from './tour';

const ROSTER = [
  LONG_NAME,
  'Wolfgang Wal',
  'Noor',
  'さくら',
  'Наташа',
  'Esperanza',
  'noor',
  ...'Kofi Ingrid Li Omar Paz Quinn Rae Sol Tam Uma'.split(' '),
];

/** Walks through the screens of people who share a device, of a roster and of a station, in an app launched with `tourFiles`. */
export async function tourClub({ page }: Launched, language: string, stop: Stop) {
  const words = wordsOf(language);
  const { home, menu, host, room, plan, organise, settings, people, here, roster, station, claim } = words;
  const fill = (text: string, value: string | number) => text.replace(/\{\{.+?\}\}/, String(value));
  const port = await freePort();
  await press(page, home.host);
  await inMoreOptions(page, () => page.getByLabel(host.port, { exact: true }).fill(String(port)), words);
  await press(page, words.purposes.tournament);
  await choose(page, plan.seeding, plan.seedings.hand);
  await page.getByLabel(settings.name).fill('Olga');
  await press(page, host.open);
  await stop('another-name');
  await press(page, people.someoneElse, organise.title, here.add);
  await page.getByRole('textbox').fill('Pip');
  await press(page, people.add);
  await expect(button(page, fill(here.count, 2))).toBeVisible();
  await press(page, menu.done);
  await stop('lobby-of-two-here');
  await press(page, organise.title, fill(here.count, 2));
  await stop('people-here');
  await press(page, 'Pip');
  await stop('person-here');
  await press(page, fill(here.leave, 'Pip'), menu.done, roster.title);
  await expect(page.getByLabel(roster.names)).toBeVisible();
  await stop('roster-empty');
  await page.getByLabel(roster.names).fill(ROSTER.join('\n'));
  await stop('roster');
  await press(page, roster.save, menu.done, claim.pick);
  await stop('pick-a-name');
  await press(page, menu.back, organise.title, /Olga/);
  await choose(page, station.lend, station.forTwo);
  await stop('lend');
  await press(page, menu.done, menu.done, roster.checkIn);
  await stop('check-in');
  await press(page, menu.done);
  await stop('station-free');
  await press(page, organise.title, roster.checkAllIn);
  await stop('organise-roster');

  const phone = await standIn(`127.0.0.1:${port}`, 'Noor');
  phone.client.send({ type: 'claim', member: phone.client.membership?.room.claimable[0]?.id ?? null });
  await expect(button(page, claim.yes)).toBeVisible();
  await stop('consent');
  await press(page, claim.yes, room.tabs.event, organise.startEvent);
  await expect(button(page, fill(station.confirm, LONG_NAME))).toBeVisible();
  await expect(button(page, fill(station.confirm, 'Uma'))).toBeVisible();
  await stop('station');
  await press(page, station.controls);
  await stop('station-controls');
  await press(page, menu.done, room.lobby);
  await stop('lobby-with-calls');
  await press(page, room.leave, room.leave);
  phone.leave();
}
