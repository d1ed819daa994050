import { createBot } from '@longbar/bot';
import { advance, endingOf, PRESETS, snapshotOf, startPlay } from '@longbar/engine';
import { expect, test } from 'vitest';
import { eventsBetween, playEvents } from './game-sounds';

test('a watcher who gets every snapshot hears what the player hears', () => {
  const play = startPlay({ rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 5, height: 0, seed: '114104' });
  const bot = createBot(4);
  const [player, watcher] = [[], []];
  while (!endingOf(play.game)) {
    const before = snapshotOf(play);
    playEvents(
      { play: (effect) => player.push(effect) },
      advance(play, play.game.lines < 62 ? bot.buttons(play.game) : 0),
    );
    playEvents({ play: (effect) => watcher.push(effect) }, eventsBetween(PRESETS.nes, before, snapshotOf(play)));
  }
  expect(player).toEqual(expect.arrayContaining(['move', 'rotate', 'land', 'four-lines', 'level-up', 'top-out']));
  // The last piece lands where it does not fit, and no snapshot shows that.
  expect(watcher).toEqual(player.toSpliced(-2, 1));
});
