import { PRESETS, type Setup } from '@longbar/engine';
import { expect, test } from 'vitest';
import { type PastGame, rivalriesOf } from './history';
import { expiredIds } from './replay-index';
import { type HighScore, levelsOf, nearestTable, tableOf, totalOf, withScore } from './scores';

const setup: Setup = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed: '114104' };
const date = '2026-05-17T19:30:00.000Z';
const entry = (score: number, change: Partial<Setup> = {}): HighScore => ({
  id: `${score}`,
  setup: { ...setup, ...change },
  name: 'Noor',
  score,
  lines: 1000,
  level: 29,
  date,
});

test('scores sort as numbers, however long', () => {
  const scores = [999_999, 10_000_000, 2, 1_000_000].map((score) => entry(score)).reduce(withScore, []);
  expect(tableOf(scores, setup).map(({ score }) => score)).toEqual([10_000_000, 1_000_000, 999_999, 2]);
});

test('each ruleset, console, mode and start level has its own ten places', () => {
  const others = [
    entry(1, { mode: 'B' }),
    entry(2, { region: 'pal' }),
    entry(3, { rules: PRESETS.assisted }),
    entry(4, { level: 9 }),
  ];
  const scores = [...others, ...Array.from({ length: 12 }, (_, index) => entry(100 + index))].reduce(withScore, []);
  expect(tableOf(scores, setup).map(({ score }) => score)).toEqual([111, 110, 109, 108, 107, 106, 105, 104, 103, 102]);
  expect(others.map((other) => tableOf(scores, other.setup))).toEqual(others.map((other) => [other]));
});

test('a category lists the start levels that have scores', () => {
  const scores = [entry(1), entry(2, { level: 9 }), entry(3), entry(4, { mode: 'B', level: 5 })];
  expect(levelsOf(scores, setup)).toEqual([9, 18]);
});

test('the nearest table with scores is the wanted one, then one of its category, then the latest', () => {
  const latest = { ...entry(3, { mode: 'B', level: 5 }), date: '2026-06-01T00:00:00.000Z' };
  const scores = [entry(1, { level: 9 }), entry(2), latest];
  const wishes: Partial<Setup>[] = [{}, { level: 0 }, { region: 'pal' }];
  expect(wishes.map((wish) => nearestTable(scores, { ...setup, ...wish }).level)).toEqual([18, 9, 5]);
  expect(nearestTable([], setup)).toBe(setup);
});

test('only a cleared game has a bonus in its total', () => {
  const modeB: Setup = { ...setup, mode: 'B', level: 9, height: 2 };
  const endings = ['cleared', 'topout', null] as const;
  expect(endings.map((ending) => totalOf(modeB, { score: 500, ending }))).toEqual([11_500, 500, 500]);
});

test('replays past the latest 200 go, unless they are high scores or marked', () => {
  const replays = Array.from({ length: 204 }, (_, index) => ({
    id: `r${index}`,
    date,
    setup,
    players: [],
    kept: index === 201,
  }));
  expect(expiredIds(replays, ['r202'])).toEqual(['r200', 'r203']);
});

test('each opponent has a record of wins, losses and draws', () => {
  const games = ['Noor won', 'Kai lost', 'Noor drawn', 'Noor won', 'Kai unknown'].map((words) => {
    const [opponent, outcome] = words.split(' ');
    return { opponent, outcome } as PastGame;
  });
  expect(rivalriesOf(games)).toMatchObject([
    { opponent: 'Noor', won: 2, lost: 0, drawn: 1 },
    { opponent: 'Kai', won: 0, lost: 1, drawn: 0 },
  ]);
});
