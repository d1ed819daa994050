import { advance, PRESETS, parseField, parseRuns, recordingOf, seedAt, startPlay } from '@longbar/engine';
import { describe, expect, test } from 'vitest';
import { setupWith } from '../../../engine/src/game.fixture';
import { Coach, readGames, reviewOf, turningPoint } from '../index';
import { botGame } from '../played.fixture';
import { accuracyOf } from './grades';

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

test('a misdrop that is planted in a strong game has the largest loss, nine times in ten', () => {
  const found = seedsOf(20).filter((seed, index) => {
    const { recording, planted } = botGame(4 + (index % 2), { seed }, 40, 10 + 4 * index);
    return reviewed(recording)[0].worst[0].piece === planted;
  });
  expect(found.length).toBeGreaterThanOrEqual(18);
}, 60_000);

test('the accuracy rises with the strength, and each one’s hands are recognised', () => {
  const reviews = [2, 3, 4, 5].map((strength) =>
    seedsOf(strength === 5 ? 2 : 16).flatMap((seed) => reviewed(botGame(strength, { seed }, 40).recording)),
  );
  const accuracies = reviews.map((games) => games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length);
  expect(accuracies).toEqual([...new Set(accuracies)].sort((a, b) => a - b));
  expect(accuracies.at(-1)).toSatisfy((accuracy) => accuracy > 98 && accuracy <= 100);
  expect(reviews.map(([{ style }]) => Object.values(style))).toEqual([
    [8, 8, false],
    [6, 5, false],
    [4, 2, false],
    [4, 0, false],
  ]);
}, 60_000);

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
    ['made-hole', `#####...../${READY}`, 'OT', '1.'],
  ])('is worse for the reason %s', (reason, ...position) => {
    expect(judged(...position)).toMatchObject({ grade: expect.stringMatching(/mistake|blunder/), better: { reason } });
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

test('the pieces of a game that is already lost do not raise its accuracy', () => {
  const lost = Array.from({ length: 9 }, () => ({ givenAway: 0, health: 0 }));
  expect(accuracyOf([{ givenAway: 0, health: 1 }, { givenAway: 6000, health: 0 }, ...lost])).toBe(50);
});
