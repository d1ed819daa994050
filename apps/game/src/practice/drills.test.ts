import { createBot } from '@longbar/bot';
import { advance, hasBlock, isFull, parseRuns, recordingOf, resultOf, seedAt, startPlay } from '@longbar/engine';
import { bearsOut, formatReplay, parseReplay } from '@longbar/match';
import fc from 'fast-check';
import i18next from 'i18next';
import { expect, test } from 'vitest';
import '../app/services.fixture';
import { describeReach } from './describe';
import { bestKey, DRILLS } from './drills';
import { tapFigures } from './tap-test';

const TERMS = { region: 'ntsc', dasOnly: false };
const anyTerms = fc.record({ region: fc.constantFrom('ntsc', 'pal'), dasOnly: fc.boolean() });
const anySeed = fc.nat(999_999).map((millionths) => seedAt(millionths / 1e6));
const anyOptions = (name) =>
  fc.record(
    Object.fromEntries(Object.entries(DRILLS[name].choices).map(([key, all]) => [key, fc.constantFrom(...all)])),
  );

function attempt({ setup, outcome }, buttonsFor) {
  const play = startPlay(setup);
  while (!outcome(play)) advance(play, buttonsFor(play.game));
  return { ...outcome(play), play };
}

function scripted(inputs) {
  const frames = [...parseRuns(inputs)].flatMap(({ frames, buttons }) => Array(frames).fill(buttons));
  return ({ frame }) => frames[frame] ?? 0;
}

function cpu() {
  const bot = createBot(4);
  return (game) => bot.buttons(game);
}

test.each(Object.keys(DRILLS))(
  'any %s follows from its seed, ends, and leaves a version 2 replay that bears out',
  (name) => {
    const property = fc.property(anyOptions(name), anyTerms, anySeed, (options, terms, seed) => {
      const exercise = DRILLS[name].create(options, terms, seed);
      expect(DRILLS[name].create(options, terms, seed).setup).toEqual(exercise.setup);
      expect(exercise.setup.start.field?.some(isFull) ?? false).toBe(false);
      const { play } = attempt(exercise, () => 0);
      const players = [{ name: 'Mira', recording: recordingOf(play), result: resultOf(play.game) }];
      const text = formatReplay({ date: '2026-05-17T19:30:00.000Z', kind: 'practice', players, winner: null });
      expect([JSON.parse(text).version, bearsOut(parseReplay(text).replay.players[0])]).toEqual([2, true]);
    });
    fc.assert(property, { numRuns: 25 });
  },
);

test.each([
  [19, 120],
  [29, 220],
  [39, 320],
])('the transition to %i starts at %i lines, a level below, on a stack', (toLevel, lines) => {
  const { game } = startPlay(DRILLS.transition.create({ toLevel }, TERMS, 'A08809').setup);
  expect([game.lines, game.level, game.field.filter(hasBlock).length >= 3]).toEqual([lines, toLevel - 1, true]);
});

test('a transition is passed twenty lines after the level', () => {
  const { passed, figure, play } = attempt(DRILLS.transition.create({}, TERMS, 'A08809'), cpu());
  expect([passed, figure, play.game.lines >= 150, play.game.lines < 154]).toEqual([true, play.game.score, true, true]);
});

test.each(['garbage', 'chequerboard'])('a dig through %s ends when the last of it has gone', (pattern) => {
  const exercise = DRILLS.dig.create({ pattern, height: 3 }, TERMS, 'A08809');
  const { passed, figure, play } = attempt(exercise, cpu());
  expect([exercise.setup.start.field.length, passed, play.game.field.join('').includes('#')]).toEqual([3, true, false]);
  expect(figure).toBe(Object.values(play.statistics.pieces).reduce((sum, count) => sum + count));
  expect(attempt(exercise, () => 0)).toMatchObject({ passed: false, figure: null });
});

test('every tuck and spin is solved by its proof, and not by dropping the piece', () => {
  const property = fc.property(anyOptions('tucks'), anyTerms, anySeed, (options, terms, seed) => {
    const exercise = DRILLS.tucks.create(options, terms, seed, 4);
    expect(attempt(exercise, scripted(exercise.solution))).toMatchObject({ passed: true, figure: 5 });
    expect(attempt(exercise, () => 0).passed).toBe(false);
  });
  fc.assert(property, { numRuns: 150 });
});

test('in Reach, the margin and the needed rate agree with what the engine lets through', () => {
  const seen = { early: 0, late: 0 };
  const timing = [fc.integer({ min: 2, max: 10 }), fc.integer({ min: 2, max: 14 })];
  const property = fc.property(anyOptions('reach'), ...timing, (options, first, gap) => {
    const exercise = DRILLS.reach.create(options, TERMS, 'A08809');
    const [way, taps] = options.side === 'left' ? ['L', 5] : ['R', 4];
    const tapping = (from) => scripted(`${from - 1}. 1${way}A${` ${gap - 1}. 1${way}`.repeat(taps - 1)}`);
    const { passed, margin, neededRate } = attempt(exercise, tapping(first));
    if (margin === null) return;
    seen[passed ? 'early' : 'late'] += 1;
    expect([margin >= 0, 60.0988 / gap >= (neededRate ?? Number.POSITIVE_INFINITY) - 1e-9]).toEqual([passed, passed]);
    // The same taps, moved by the margin, are on the last frame that works.
    if (first + margin < 2) return;
    expect(attempt(exercise, tapping(first + margin))).toMatchObject({ passed: true, margin: 0 });
    expect(attempt(exercise, tapping(first + margin + 1)).passed).toBe(false);
  });
  fc.assert(property, { numRuns: 400 });
  expect(Math.min(seen.early, seen.late)).toBeGreaterThan(30);
});

test('in Reach, a direction held from the count is charged', () => {
  expect(attempt(DRILLS.reach.create({}, TERMS, 'A08809'), scripted('1LA 60L'))).toMatchObject({ margin: 39 - 25 });
});

test('in Reach under DAS only, the rate that is advised is one that the rule lets through', () => {
  let advised = 0;
  const property = fc.property(
    anyOptions('reach'),
    anyTerms,
    fc.integer({ min: 2, max: 20 }),
    (options, { region }, first) => {
      const exercise = DRILLS.reach.create(options, { region, dasOnly: true }, 'A08809');
      const [way, taps] = options.side === 'left' ? ['L', 5] : ['R', 4];
      const tapping = (gap) => scripted(`${first - 1}. 1${way}A${` ${gap - 1}. 1${way}`.repeat(taps - 1)}`);
      const { neededRate, play } = attempt(exercise, tapping(2));
      if (neededRate === null || first > (19 - options.height) * play.game.gravity) return;
      advised += 1;
      const gap = Math.floor(play.game.timing.framesPerSecond / neededRate + 1e-9);
      expect(attempt(exercise, tapping(gap))).toMatchObject({ passed: true, refused: 0 });
    },
  );
  fc.assert(property, { numRuns: 300 });
  expect(advised).toBeGreaterThan(30);
});

test.each([
  [
    6,
    `2. 1LA${' 3. 1L'.repeat(4)}`,
    ['Taps that DAS only refused: 3. It allows 10.0 a second.', expect.stringMatching(/^6.7 taps/)],
  ],
  [6, `14. 1LA${' 5. 1L'.repeat(4)}`, [expect.stringMatching(/^10.0 taps/)]],
  [6, `19. 1LA${' 5. 1L'.repeat(4)}`, [expect.stringContaining('Hold the direction')]],
  [12, `1. 1LA${' 5. 1L'.repeat(4)}`, [expect.stringContaining('Lower the stack or the level')]],
])('Reach under DAS only over %i rows explains "%s"', (height, inputs, advice) => {
  const exercise = DRILLS.reach.create({ height }, { ...TERMS, dasOnly: true }, 'A08809');
  expect(describeReach(i18next.t, attempt(exercise, scripted(inputs))).slice(1)).toEqual(advice);
});

test('a stored option that a drill does not have takes its default', () => {
  expect(DRILLS.dig.valid({ height: 99, pattern: 'chequerboard', constructor: 1 })).toEqual({
    pattern: 'chequerboard',
    height: 6,
    level: 5,
  });
});

test('bests are kept apart by options and terms, in whatever order the options come', () => {
  const keys = [
    bestKey('dig', { height: 2, level: 5 }, TERMS),
    bestKey('dig', { level: 5, height: 2 }, TERMS),
    bestKey('dig', { level: 5, height: 3 }, TERMS),
    bestKey('dig', { level: 5, height: 2 }, { ...TERMS, dasOnly: true }),
  ];
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
});

test('the tap test rates even and uneven tapping, and a short burst sets no best', () => {
  const every = (gaps, count) => Array.from({ length: count }, (_, tap) => (tap >> 1) * 200 + (tap % 2) * gaps);
  expect(tapFigures(every(100, 150), 10_000)).toMatchObject({ taps: 100, rate: 10, evenness: 1, figure: 10 });
  expect(tapFigures(every(50, 21), 10_000)).toMatchObject({ rate: 2.1, evenness: 0.5, figure: 2.1 });
  expect(tapFigures([0, 30, 60], 10_000).figure).toBeNull();
  expect(tapFigures([5, 5], 0)).toEqual({ taps: 1, rate: 0, evenness: 0, rates: [], figure: null });
});

test('the tap test’s rate falls while the player rests, and ends as the taps in ten seconds', () => {
  const times = [0, 100, 200, 300, 400];
  expect([0, 2000, 10_000].map((elapsed) => tapFigures(times, elapsed).rate)).toEqual([10, 2, 0.5]);
});
