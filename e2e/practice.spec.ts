import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { efficiency, replayed, scoreAtLines } from '@longbar/engine';
import { bearsOut, formatReplay, parseReplay } from '@longbar/match';
import type { Locator } from '@playwright/test';
import { DRILLS } from '../apps/game/src/practice/drills';
import { LESSON_NAMES, lessonExercise } from '../apps/game/src/practice/lessons';
import { expect, quit, test } from './app';
import { cpuInputs, enterAndPlay, SEED, takeControl } from './exact-play';
import { figure } from './parts';
import {
  button,
  choose,
  countBlocks,
  english,
  pileUp,
  press,
  readWell,
  settingsFile,
  untilUnguarded,
  wellOf,
} from './player';
import { playedReplay, SETUP } from './stand-in';

const COUNT_FRAMES = 90;
const TERMS = { region: 'ntsc', dasOnly: false } as const;

test('a new player is offered the lessons, and earns gold in each with the keys', async ({ launch }) => {
  const launched = await launch();
  const { page } = launched;
  await takeControl(launched);
  await expect(button(page, 'Solo')).toBeFocused();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(button(page, 'Move')).toBeFocused();
  await page.keyboard.press('Enter');
  for (const [index, name] of LESSON_NAMES.entries()) {
    await expect(page.getByRole('dialog', { name: `${index + 1}. ${english.lessons[name].name}` })).toBeVisible();
    await enterAndPlay(page, lessonExercise(name).solution ?? '');
    await expect(page.getByRole('dialog', { name: 'Gold medal!' })).toBeVisible();
    await untilUnguarded(page);
    await page.keyboard.press('Enter');
  }
  await expect(page.locator('[aria-description="Gold medal!"]')).toHaveCount(8);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Practice')).toBeFocused();
  await expect(button(page, 'Learn to play')).toBeHidden();
});

test('Transition, Dig and Drought keep bests and replays that bear out, and enter no table', async ({ launch }) => {
  const launched = await launch();
  const { app, page, dataDir } = launched;
  await takeControl(launched);
  await press(page, 'Practice', 'Dig');
  await choose(page, 'Height', '2');
  await button(page, 'Start').focus();
  const dig = cpuInputs(DRILLS.dig.create({ height: 2 }, TERMS, SEED));
  await enterAndPlay(page, dig.inputs);
  await expect(page.getByRole('dialog', { name: 'Good!' })).toContainText('A new best!');
  await expect(figure(page, 'result').last()).toHaveText(String(dig.outcome?.figure));
  await press(page, 'Replay');
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await press(page, 'Back', 'Back');
  await expect(figure(page, 'best').last()).toHaveText(String(dig.outcome?.figure));

  await press(page, 'Back', 'Transition');
  await enterAndPlay(page, cpuInputs(DRILLS.transition.create({}, TERMS, SEED), (lines) => lines >= 130).inputs);
  await expect(figure(page, 'level').last()).toHaveText('19');
  await pileUp(page);
  await page.keyboard.press('KeyR');
  await expect(figure(page, 'lines').last()).toHaveText('120');
  await page.keyboard.press('Escape');
  await press(page, 'Quit', 'Back', 'Drought');
  await choose(page, 'Long bars', 'Never');
  await choose(page, 'Level', '18');
  await press(page, 'Start');
  await pileUp(page);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText('A new best!');
  await press(page, 'Back', 'Back', 'Back', 'Records');
  await expect(page.getByText(english.records.noScores)).toBeVisible();

  await quit(app);
  const texts = readdirSync(join(dataDir, 'replays')).map((name) =>
    readFileSync(join(dataDir, 'replays', name), 'utf8'),
  );
  const checked = texts.map((text) => {
    const read = parseReplay(text);
    return [JSON.parse(text).version, 'replay' in read && read.replay.players.every(bearsOut)];
  });
  expect(checked).toEqual(Array(3).fill([2, true]));
});

test('Reach tells how early or late the bar was, and a solved tuck leads to the next', async ({ launch }) => {
  const launched = await launch();
  const { page } = launched;
  await takeControl(launched);
  await press(page, 'Practice', 'Reach');
  await enterAndPlay(page, `${COUNT_FRAMES}. 2. 1LA${' 10. 1L'.repeat(4)} 60.`);
  await expect(page.getByRole('dialog', { name: 'Missed' })).toContainText('8 frames late.6.7 taps a second');
  await enterAndPlay(page, `${COUNT_FRAMES}. 2. 1LA${' 5. 1L'.repeat(4)} 90.`);
  await expect(page.getByRole('dialog', { name: 'Good!' })).toContainText('12 frames early.');

  await press(page, 'Back', 'Back', 'Tucks and spins');
  await enterAndPlay(page, DRILLS.tucks.create({}, TERMS, SEED).solution ?? '');
  await expect(figure(page, 'streak').last()).toHaveText('1');
  await pileUp(page);
  const missed = page.getByRole('dialog', { name: 'Missed' });
  await expect(missed).toContainText('In a row1A new best!');
  const marks = (picture: Locator) =>
    picture.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
        0,
        0,
        canvas.width,
        canvas.height,
      );
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff78d8f8).length;
    });
  for (const picture of [wellOf(page), missed.locator('canvas').first()])
    expect(await marks(picture)).toBeGreaterThan(0);
  await press(page, 'Play again');
  await pileUp(page);
  await expect(missed).toContainText('In a row0Best · In a row1');
});

test('the tap test counts one key for ten seconds', async ({ launch }) => {
  const launched = await launch();
  const { page } = launched;
  await takeControl(launched);
  await press(page, 'Practice', 'Tap test');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  for (let tap = 0; tap < 45; tap++) {
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    await page.clock.runFor(250);
  }
  await page.clock.resume();
  await expect(page.getByRole('status')).toHaveText('A new best!');
  await expect(page.locator('[data-figure]')).toHaveText(['0', '40', '4.0', '100%', '4.0']);
  await page.keyboard.press('KeyR');
  await expect(page.locator('[data-figure]')).toHaveText(['10', '0', '0.0', '0%', '4.0']);
});

test('a position is drawn with keys and mouse, passed on as a line, played and rewound', async ({ launch }) => {
  const { app, page } = await launch();
  await press(page, 'Practice', 'Own position');
  const field = button(page, english.position.field);
  await field.focus();
  await page.keyboard.press('Enter');
  // Two keys with no time between them for a render.
  await field.evaluate((element) => {
    for (const key of ['ArrowRight', 'Enter'])
      for (const type of ['keydown', 'keyup'])
        element.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
  });
  const { x, y, width, height } = (await field.boundingBox()) as DOMRect;
  expect(height).toBeGreaterThan(0.7 * (await page.evaluate(() => innerHeight)));
  await page.mouse.move(x + 0.65 * width, y + 0.975 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.95 * width, y + 0.975 * height);
  await page.mouse.up();
  await page.getByLabel('Pieces').fill('i, o');
  await choose(page, 'Level', '1');
  await press(page, 'Copy');
  const line = await app.evaluate(({ clipboard }) => clipboard.readText());
  expect(line).toMatch(/^LB1-1-IO-RF-..$/);
  await press(page, 'Clear', 'Clear');
  await page.getByLabel('Line', { exact: true }).focus();
  for (const key of ['Home', 'ControlOrMeta+V']) await page.keyboard.press(key);
  await expect(page.getByLabel('Line', { exact: true })).toHaveValue(line);
  await press(page, 'Clear', 'Clear');
  await page.getByLabel('Line', { exact: true }).fill(line.slice(0, -2));
  await expect(page.getByRole('alert')).toHaveText(english.position.faults['cut-off']);
  await page.getByLabel('Line', { exact: true }).fill(` Try “${line.toLowerCase()}”! `);
  await expect(page.getByLabel('Pieces')).toHaveValue('IO');
  await page.keyboard.press('Enter');

  await expect.poll(async () => (await readWell(wellOf(page))).at(-1)).toBe('##....####');
  await page.keyboard.press('ArrowDown', { delay: 1100 });
  await expect.poll(async () => countBlocks(await readWell(wellOf(page)))).toBe(14);
  for (const _ of [1, 2]) await page.keyboard.press('Backspace');
  await expect(page.getByRole('status')).toBeHidden();
  expect(countBlocks(await readWell(wellOf(page)))).toBe(10);
  await page.keyboard.press('ArrowLeft', { delay: 50 });
  await page.keyboard.press('ArrowDown', { delay: 1100 });
  await expect(figure(page, 'lines').last()).toHaveText('001');
});

test('the training figures follow the game, and its lead over the best one', async ({ launch }) => {
  const best = playedReplay('Mira', 20, { ...SETUP, level: 9, seed: '114104' });
  const setup = { ...SETUP, level: 9 };
  const { recording, result } = best.players[0];
  const launched = await launch({
    files: {
      ...settingsFile({ solo: setup, trainingFigures: 'instead' }),
      'scores.json': JSON.stringify({
        version: 1,
        scores: [{ ...result, id: 'best', setup, name: 'Mira', date: best.date }],
      }),
      'replays/best.longbar': formatReplay(best),
    },
  });
  const { page } = launched;
  await takeControl(launched);
  await press(page, 'Solo');
  const { inputs } = cpuInputs({ setup, outcome: () => null }, (lines) => lines >= 4);
  await enterAndPlay(page, inputs);
  await page.keyboard.press('KeyP');
  const { game, statistics } = replayed({ setup, inputs, attacks: [] });
  const lead = game.score - scoreAtLines(replayed(recording).statistics.history, game.lines);
  await expect(figure(page, 'lead').last()).toHaveText(lead < 0 ? String(lead) : `+${lead}`);
  await expect(figure(page, 'efficiency').last()).toHaveText(String(efficiency(statistics)?.toFixed(0)));
  await expect(figure(page, 'taps').last()).toHaveText(String(statistics.burst?.taps));
  await expect(figure(page, 'T').last()).toBeHidden();
});
