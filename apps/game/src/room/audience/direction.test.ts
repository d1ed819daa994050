import { PRESETS, snapshotOf, startPlay } from '@longbar/engine';
import { scheduleOf } from '@longbar/match';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventOf, playOut } from '../../../../../packages/match/src/formats/formats.fixture';
import { BETWEEN_LOOKS, championIn, direct, FIRST_DIRECTION, isDeciding, isForTheTitle, LOOK } from './direction';

const SETUP = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed: 'A08809' };
const FRESH = snapshotOf(startPlay(SETUP));
const LEAGUE = eventOf('round-robin', 4);
const STEP = 250;

/** A game of the event's first due match, or of `fixture`. */
function onShow({ event = LEAGUE, fixture = scheduleOf(event).due[0], setup, snapshot, ...round } = {}) {
  const players = fixture.players.map((id) => ({ id, setup: { ...SETUP, ...setup } }));
  const phase = { kind: 'playing', pause: null };
  return {
    event,
    round: { match: fixture.key, race: false, players, firstTo: 2, wins: [0, 0], phase, ...round },
    snapshots: [FRESH, { ...FRESH, ...snapshot }],
  };
}

const stackOf = (rows) => ({ field: FRESH.field.slice(10 * rows) + 'I'.padEnd(10, FRESH.field[0]).repeat(rows) });
const DECIDING = {
  'a chase': onShow({ snapshot: { ending: 'topout' } }),
  'a high stack': onShow({ snapshot: stackOf(14) }),
  'the last seconds': onShow({ setup: { limit: 6000 }, snapshot: { frame: 4900 } }),
  'the last lines': onShow({ setup: { mode: 'B' }, snapshot: { lines: 21 } }),
  'the check': onShow({ phase: { kind: 'checking' } }),
  'the verdict': onShow({ phase: { kind: 'result', verdict: { seriesWinner: null } } }),
};
const CALM = [
  onShow({ snapshot: stackOf(13) }),
  onShow({ setup: { limit: 6000 }, snapshot: { frame: 4700 } }),
  onShow({ setup: { mode: 'B' }, snapshot: { lines: 20 } }),
];

/** What is shown at each step, while each of `spells` lasts for so many milliseconds. */
function run(spells) {
  let direction = FIRST_DIRECTION;
  return spells
    .flatMap(([shown, length]) => Array(length / STEP).fill(shown))
    .map((shown, step) => {
      direction = direct(direction, shown, step * STEP);
      return { shown, shows: direction.shows };
    });
}

test('what counts as a deciding moment', () => {
  expect(Object.keys(DECIDING).filter((name) => !isDeciding(DECIDING[name]))).toEqual([]);
  expect(CALM.map(isDeciding)).toEqual([false, false, false]);
});

test('in 110 seconds of a calm round robin, the table is shown twice', () => {
  const seconds = run([[CALM[0], 110_000]]).flatMap(({ shows }, step) =>
    shows === 'standings' && step % 4 === 0 ? step / 4 : [],
  );
  expect(seconds).toEqual([40, 41, 42, 43, 44, 45, 46, 47, 88, 89, 90, 91, 92, 93, 94, 95]);
});

test('a deciding moment is always shown, and a long calm always has a whole look at the standings', () => {
  const between = { event: LEAGUE, round: null };
  const spell = fc.tuple(
    fc.constantFrom(...CALM, ...Object.values(DECIDING), between),
    fc.nat(80).map((steps) => steps * STEP),
  );
  const property = fc.property(fc.array(spell, { maxLength: 12 }), (spells) => {
    const calm = BETWEEN_LOOKS + 2 * LOOK;
    const steps = run([...spells, [CALM[0], calm]]);
    expect(steps.filter(({ shown, shows }) => (shows === 'game' ? !shown.round : isDeciding(shown)))).toEqual([]);
    expect(steps.slice(-calm / STEP).filter(({ shows }) => shows === 'standings').length).toBeGreaterThanOrEqual(
      LOOK / STEP,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a look that is cut short is soon tried again', () => {
  const steps = run([
    [CALM[0], BETWEEN_LOOKS + 1000],
    [DECIDING['a chase'], 1000],
    [CALM[0], 12_000],
  ]);
  expect([steps.at(-20).shows, steps.at(-1).shows]).toEqual(['game', 'standings']);
});

test('neither a race nor an event of two is interrupted', () => {
  for (const shown of [onShow({ race: true }), onShow({ event: eventOf('round-robin', 2) })])
    expect(new Set(run([[shown, 100_000]]).map(({ shows }) => shows))).toEqual(new Set(['game']));
});

test.each([
  [
    'knockout',
    'main',
    [
      [0, 1],
      [1, 0],
      [1, 1],
    ],
  ],
  ['knockout', 'third-place', []],
  ['double-elimination', 'upper', []],
  // The lower bracket's winner, in the second seat, would only force a second final.
  [
    'double-elimination',
    'final',
    [
      [1, 0],
      [1, 1],
    ],
  ],
])('in a %s, the last match of %s is for the title at %j', (format, name, scores) => {
  const event = playOut(eventOf(format, 4, { thirdPlace: true }));
  const fixture = scheduleOf(event).fixtures.findLast(({ bracket, result }) => bracket.name === name && result);
  const isAt = (wins) => isForTheTitle(event, onShow({ event, fixture, wins }).round);
  expect(
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ].filter(isAt),
  ).toEqual(scores);
  const { round } = onShow({ event, fixture, phase: { kind: 'result', verdict: { seriesWinner: 0 } } });
  expect(championIn(event, round)).toBe(scores.length > 0 ? 0 : undefined);
});
