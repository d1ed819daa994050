import {
  advance,
  clearFullRows,
  endingOf,
  fits,
  PRESETS,
  parseField,
  parseRuns,
  recordingOf,
  seedAt,
  startPlay,
  withPiece,
} from '@longbar/engine';
import { beforeAll, describe, expect, test } from 'vitest';
import { setupWith } from '../../../engine/src/game.fixture';
import { Coach, isSound, readGames, reviewOf, styleFor, turningPoint } from '../index';
import { botGame } from '../played.fixture';
import { accuracyOf, calibrated } from './grades';

function reviewed(...recordings) {
  return readGames(recordings).map((reading) => {
    const coach = new Coach(reading.style);
    return reviewOf(
      reading,
      reading.landings.map((landing) => coach.judge(landing)),
    );
  });
}

const seedsOf = (count) => Array.from({ length: count }, (_, index) => seedAt((index + 0.5) / count));

function scripted(changes, inputs) {
  const play = startPlay(setupWith(changes));
  for (const { frames, buttons } of parseRuns(inputs))
    for (let frame = 0; frame < frames; frame++) advance(play, buttons);
  return play;
}

/** The judgement of one piece, for hands that tap ten times a second. */
function judged(rows, pieces, inputs, { level = 9, tapGap = 6 } = {}) {
  const play = scripted(
    { level, start: { field: parseField(PRESETS.nes, rows), pieces, charged: 'right' } },
    `1. ${inputs}`,
  );
  while (play.game.phase.kind === 'falling') advance(play, 0);
  const [{ landings }] = readGames([recordingOf(play)]);
  return new Coach({ tapGap, reaction: 0, autoShift: false }).judge(landings[0]);
}

const taps = (button, count) => `1${button} 1. `.repeat(count).trim();
const READY = Array(4).fill('#########.').join('/');

test('a misdrop that is planted in a strong game is among the three largest losses', () => {
  const missed = seedsOf(8).filter((seed, index) => {
    const { recording, planted } = botGame(5, { seed }, 30, 10 + 6 * index);
    return !reviewed(recording)[0]
      .worst.slice(0, 3)
      .some(({ piece }) => piece === planted);
  });
  expect(missed).toEqual([]);
}, 60_000);

test('just before level 29, a stack is worth no more than at that level and fours for the lines in between', () => {
  const valueAt = (lines) => {
    const field = parseField(PRESETS.nes, '###..#####/####.#####/####.#####');
    const play = scripted({ level: 18, start: { field, pieces: 'OO', lines } }, '200.');
    const [{ landings }] = readGames([recordingOf(play)]);
    const { best } = new Coach({ tapGap: 4, reaction: 2, autoShift: false }).judge(landings[0]);
    return best[0].value / (landings[0].game.level + 1);
  };
  for (const left of [4, 8]) expect(valueAt(230 - left)).toBeLessThan(valueAt(230) + 300 * left);
});

test('a doubtful risk excuses a small difference, but neither a large one nor a top-out', () => {
  expect(calibrated(6600, 7000, 0)).toBeLessThan(6800);
  expect(calibrated(6600, 7000, 6000)).toBe(7000);
  expect(calibrated(3000, 7000, 6000)).toBeLessThan(4500);
  expect(calibrated(0, 7000, 6000)).toBe(0);
  expect(calibrated(10, 500, 100_000)).toBeLessThan(120);
});

describe('of whole games', () => {
  let reviews = [];
  beforeAll(() => {
    reviews = [2, 3, 4, 5].map((strength) =>
      seedsOf(strength === 5 ? 1 : 6).flatMap((seed) => reviewed(botGame(strength, { seed }, 40).recording)),
    );
  }, 60_000);

  test('the accuracy rises with the strength, and each one’s hands are recognised', () => {
    const accuracies = reviews.map((games) => games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length);
    expect(accuracies).toEqual([...new Set(accuracies)].sort((a, b) => a - b));
    expect(accuracies.at(-1)).toSatisfy((accuracy) => accuracy > 97 && accuracy <= 100);
    expect(reviews.map(([{ style }]) => Object.values(style))).toEqual([
      [8, 8, false],
      [6, 5, false],
      [4, 2, false],
      [4, 0, false],
    ]);
  });

  test('a worse grade never costs fewer points, and a fault costs what the best placement is worth more', () => {
    const moments = reviews.flat().flatMap(({ moments }) => moments);
    const grades = moments.toSorted((a, b) => a.points - b.points || a.loss - b.loss).map(({ grade }) => grade);
    expect(grades.filter((grade, index) => grade !== grades[index - 1])).toEqual([
      'best',
      'good',
      'inaccuracy',
      'mistake',
      'blunder',
    ]);
    const isOff = ({ grade, points, best, made }) => points !== (isSound(grade) ? 0 : best[0].value - made.value);
    expect(moments.filter(isOff)).toEqual([]);
  });

  test('the next piece of each placement that is shown has room', () => {
    const shown = reviews[1][0].moments.flatMap(({ landing: { game }, best }) =>
      best.map((each) => ({ ...each, game })),
    );
    const hasRoom = ({ game: { field, setup }, piece, next }) =>
      fits(setup.rules, clearFullRows(setup.rules, withPiece(setup.rules, field, piece)), next);
    expect(shown.filter(({ next }) => next).map(hasRoom)).toSatisfy((all) => all.length > 50 && all.every(Boolean));
  });
});

test.each([0, 18, 29])('a game from level %i with no key pressed earns no accuracy', (level) => {
  const play = startPlay(setupWith({ level, seed: '5A3C10' }));
  while (!endingOf(play.game)) advance(play, 0);
  expect(reviewed(recordingOf(play))[0].accuracy).toBeOneOf([0, null]);
});

test('the value is what the rest of the game can score, by the lines that are left and by the hands', () => {
  const expected = (lines, taps) => {
    const rules = { ...PRESETS.nes, cap: { level: 29, effect: 'halt' } };
    const [{ landings }] = readGames([recordingOf(scripted({ rules, level: 18, start: { lines } }, '200.'))]);
    return new Coach(styleFor(taps, 'ntsc')).judge(landings[0]).best[0].value;
  };
  expect(expected(0, 15)).toSatisfy((value) => value > 1_000_000 && value < 1_350_000);
  expect(expected(130, 15)).toSatisfy((value) => value > 450_000 && value < 680_000);
  expect(expected(228, 15)).toSatisfy((value) => value > 10_000 && value < 45_000);
  expect(expected(130, 6)).toBeLessThan(expected(130, 10));
  expect(expected(130, 10)).toBeLessThan(expected(130, 15));
});

test('chosen hands replace those that the game shows, and then its buttons name no cause', () => {
  const { recording } = botGame(2, {}, 4);
  const [reading] = readGames([recording], [styleFor('das', 'ntsc')]);
  const coach = new Coach(reading.style);
  const causes = reading.landings.flatMap((landing) => coach.judge(landing).better ?? []).map(({ cause }) => cause);
  expect([reading.style.autoShift, [...new Set(causes)]]).toEqual([true, [null]]);
});

test('a player who holds the directions is judged by auto-shift', () => {
  const [{ style }] = readGames([recordingOf(scripted({ level: 18 }, '200L 200R 200L'))]);
  expect(style.autoShift).toBe(true);
});

describe('one placement', () => {
  test('has no loss if it is the best', () => {
    expect(judged(READY, 'IO', `1A ${taps('R', 4)}`)).toMatchObject({
      loss: 0,
      grade: 'best',
      points: 0,
      better: null,
    });
  });

  test.each([
    ['missed-four', READY, 'IO', taps('L', 3)],
    ['blocked-well', READY, 'OT', taps('R', 4)],
    ['made-hole', `#####...../${READY}`, 'OO', '1.'],
  ])('is worse for the reason %s', (reason, ...position) => {
    expect(judged(...position)).toMatchObject({
      grade: expect.stringMatching(/inaccuracy|mistake|blunder/),
      better: { reason },
    });
  });

  test('is a slip one column from a good place, and a choice far from one', () => {
    const gap = '####..###./####..###./#########./#########.';
    expect(judged(gap, 'OT', taps('L', 1)).better).toMatchObject({ cause: 'slip', piece: { x: 5 } });
    expect(judged(READY, 'IO', taps('L', 3)).better.cause).toBe('choice');
  });

  test('is compared only with what these hands can reach', () => {
    const leftWell = Array(7).fill('.#########').join('/');
    const wentFor = (tapGap) => judged(leftWell, 'IO', '1.', { level: 19, tapGap }).better?.piece.x;
    expect([wentFor(3) === 0, wentFor(8) === 0]).toEqual([true, false]);
  });
});

test.each([
  ['mode-b', { mode: 'B' }],
  ['hold', { rules: PRESETS.assisted }],
  ['rotation', { rules: PRESETS.classroom }],
  ['field-size', { rules: { ...PRESETS.nes, width: 12 } }],
])('a game with %s gets no grades', (unknown, changes) => {
  expect(reviewed(botGame(4, changes, 2).recording)).toMatchObject([{ unknown, accuracy: null, moments: [] }]);
});

test('neither player of a match with attacks gets grades, and no piece at double speed does', () => {
  const { recording } = botGame(4, {}, 2);
  const attacked = { ...recording, attacks: [{ frame: 5, rows: 1 }] };
  expect(reviewed(recording, attacked).map(({ unknown }) => unknown)).toEqual(['attacks', 'attacks']);
  const [capped] = reviewed(
    botGame(5, { rules: { ...PRESETS.nes, cap: { level: 18, effect: 'double' } } }, 99).recording,
  );
  expect([capped.isCutShort, capped.moments.filter(({ lines }) => lines > 0)]).toEqual([true, [capped.moments.at(-1)]]);
});

test('the timeline agrees with the engine on the pieces, the four-line clears and the transition', () => {
  const { play, recording } = botGame(4, { level: 0 }, 24);
  const [{ moments }] = reviewed(recording);
  const total = (figure) => moments.reduce((sum, moment) => sum + figure(moment), 0);
  expect(moments.map(({ piece }) => piece)).toEqual(moments.map((_, index) => index + 1));
  expect([total(({ lines }) => lines), total(({ lines }) => (lines === 4 ? 4 : 0))]).toEqual([
    play.game.lines,
    play.statistics.fourLines,
  ]);
  expect(moments.filter(({ isTransition }) => isTransition).map(({ landing }) => landing.game.score)).toEqual([
    play.statistics.transition,
  ]);
});

test('of two games on the same pieces, the lead is won where one of them has its misdrop', () => {
  const [clean, flawed] = [botGame(5, {}, 20), botGame(5, {}, 20, 30)];
  const [winner, loser] = reviewed(clean.recording, flawed.recording);
  expect(turningPoint(winner, loser)).toBe(flawed.planted);
});

test('pieces with no real choice do not change the accuracy, and one blunder does not outweigh a game', () => {
  const game = [
    { loss: 0, lines: 4, health: 1 },
    { loss: 60_000, lines: 0, health: 0 },
  ];
  const forced = Array(9).fill({ loss: 0, lines: 0, health: 0 });
  expect([accuracyOf(game), accuracyOf([...game, ...forced]), accuracyOf(forced)]).toEqual([78.4, 78.4, null]);
});

test('a flawless game that stops before its first line has full accuracy', () => {
  expect(accuracyOf(Array(5).fill({ loss: 0, lines: 0, health: 1 }))).toBe(100);
});
