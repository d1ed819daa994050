import {
  advance,
  Button,
  deal,
  dealOdds,
  endingOf,
  PRESETS,
  recordingOf,
  SHAPES,
  seedAt,
  seededDealer,
  startPlay,
} from '@longbar/engine';
import { expect, test } from 'vitest';
import { setupWith } from '../../../engine/src/game.fixture';
import { createBot, readGames } from '../index';
import { botGame } from '../played.fixture';

test('the odds that it looks ahead by are the dealer’s', () => {
  const counts = SHAPES.map(() => SHAPES.map(() => 0));
  for (let game = 0; game < 200; game++) {
    const dealer = seededDealer(seedAt((game * 0.618) % 1));
    const dealt = Array.from({ length: 500 }, () => SHAPES.indexOf(deal(dealer)));
    for (const [index, shape] of dealt.slice(1).entries()) counts[dealt[index]][shape] += 1;
  }
  const errors = counts.flatMap((row, last) =>
    dealOdds(SHAPES[last]).map((odds, next) => Math.abs(odds - row[next] / row.reduce((a, b) => a + b))),
  );
  expect(Math.max(...errors)).toBeLessThan(0.015);
});

test.each([
  [4, {}],
  [6, { dasOnly: true }],
])(
  'its presses are %i frames apart or more, and it plays the same game without the dealer or the seed',
  (gap, rules) => {
    const setup = setupWith({ level: 19, rules: { ...PRESETS.nes, ...rules } });
    const play = startPlay(setup);
    const bot = createBot(5);
    const frames = [];
    while (play.game.lines < 30 && !endingOf(play.game)) {
      const buttons = bot.buttons({ ...play.game, dealer: null, setup: { ...setup, seed: null } });
      if (buttons & ~Button.down) frames.push(play.game.frame);
      advance(play, buttons);
    }
    expect([endingOf(play.game), Math.min(...frames.slice(1).map((frame, index) => frame - frames[index]))]).toEqual([
      null,
      gap,
    ]);
    expect(recordingOf(play)).toEqual(botGame(5, setup, 30).recording);
  },
);

test.each([
  [10, 'ntsc', { tapGap: 6, autoShift: false }],
  [20, 'ntsc', { tapGap: 3, autoShift: false }],
  ['das', 'ntsc', { autoShift: true }],
  ['das', 'pal', { autoShift: true }],
])(
  'with the hands %s on %s it scores fours at two frames a row, and a review sees those hands',
  (taps, region, style) => {
    const play = startPlay(setupWith({ level: region === 'pal' ? 18 : 19, region, seed: 'A08809' }));
    const bot = createBot(5, 0, taps);
    while (play.game.lines < 30 && !endingOf(play.game)) advance(play, bot.buttons(play.game));
    expect([endingOf(play.game), play.statistics.fourLines >= 8]).toEqual([null, true]);
    expect(readGames([recordingOf(play)])[0].style).toMatchObject(style);
  },
  60_000,
);

test('it plays on far into level 29 and those after it, with over 1.5 million in most games', () => {
  const rules = { ...PRESETS.nes, cap: { level: 39, effect: 'halt' } };
  const games = ['A08809', '114104', '8707B6'].map((seed) => botGame(5, { rules, seed }, 999).play.game);
  expect(games.filter((game) => game.score > 1_500_000 && game.lines > 280).length).toBeGreaterThan(1);
}, 60_000);

test.each([
  { mode: 'B' },
  { rules: PRESETS.assisted },
  { rules: PRESETS.classroom },
  { rules: { ...PRESETS.nes, width: 8 } },
])('under rules that it has not learnt, it plays as strength 4: %#', (changes) => {
  expect(botGame(5, changes, 6).recording).toEqual(botGame(4, changes, 6).recording);
});
