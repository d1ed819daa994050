import type { Launched } from './app';
import { plugIn } from './fake-pad';
import { choice, choose, press, wordsOf } from './player';
import { LONG_NAME, type Stop } from './tour';

/** Walks through the screens of a machine with several people, in an app launched with `tourFiles`. */
export async function tourPeople({ page }: Pick<Launched, 'page'>, language: string, stop: Stop) {
  const { home, menu, people, versus, player, settings, host } = wordsOf(language);
  const seat = (number: number, words: string) => words.replace('{{number}}', String(number));
  await press(page, home.settings);
  await page.getByLabel(settings.name).fill('');
  await press(page, menu.back, home.host, host.open);
  await stop('name-needed');
  await page.getByLabel(settings.name).fill('Mira');
  await press(page, menu.back, home.settings);
  await stop('settings-with-people');
  await press(page, people.title);
  await stop('people-alone');
  for (const name of [LONG_NAME, 'Наташа', 'さくら', 'Noor', 'Kai', 'Ada', 'Ben']) {
    await press(page, people.new);
    await page.getByRole('textbox').fill(name);
    if (name === LONG_NAME) await stop('new-person');
    await press(page, people.add);
  }
  await stop('people');
  await press(page, LONG_NAME);
  await stop('person');
  await press(page, people.remove);
  await stop('remove-person');
  await press(page, menu.cancel, menu.done, menu.back, menu.back);
  await choice(page, people.playing).click();
  await stop('who-is-playing');
  await press(page, LONG_NAME);
  await stop('home-with-people');
  await press(page, home.versus);
  await choose(page, versus.opponent, versus.opponents.keys);
  await stop('versus-with-friend');
  await choice(page, seat(2, people.whoIs)).click();
  await stop('pick-friend');
  await press(page, 'Наташа');
  const pad = await plugIn(page);
  await press(page, versus.players);
  await choose(page, seat(3, player.numbered), versus.opponents.pad);
  await choose(page, seat(4, player.numbered), versus.opponents.cpu);
  await stop('versus-players');
  await pad.unplug();
}
