import { expect, test } from 'vitest';
import { staged, wellRows } from './game.fixture';
import { advance, createStatistics, fourLineRate, PRESETS, parseRuns } from './index';

function measured(staging, inputs) {
  const game = staged(staging);
  const play = { game, statistics: createStatistics(game), runs: [], attacks: [] };
  for (const { frames, buttons } of parseRuns(inputs)) for (let i = 0; i < frames; i++) advance(play, buttons);
  return play.statistics;
}

const rules = PRESETS.assisted;
const drops = (count) => '1F 45. '.repeat(count);
const uprightDrops = (count) => '1AF 45. '.repeat(count);

test('the drought counts spawns since the last I, and the longest is kept', () => {
  expect(measured({ rules, pieces: 'TJZIO' }, drops(4))).toMatchObject({
    drought: 1,
    longestDrought: 3,
    pieces: { T: 1, J: 1, Z: 1, I: 1, O: 1, S: 0, L: 0 },
  });
});

test('a piece that comes back from hold is not counted twice', () => {
  const { pieces, drought } = measured({ rules, pieces: 'IOT' }, `1H ${drops(1)} 1H`);
  expect([pieces.I, pieces.O, pieces.T, drought]).toEqual([1, 1, 1, 2]);
});

test('the burn counts lines since the last four-line clear', () => {
  const staging = { rules, pieces: 'I', field: wellRows(6) };
  expect(measured(staging, uprightDrops(1))).toMatchObject({ fourLines: 4, burn: 0 });
  expect(measured(staging, uprightDrops(2))).toMatchObject({ fourLines: 4, burn: 2 });
});

test('the four-line rate is a share of all lines', () => {
  expect([fourLineRate(4, 16), fourLineRate(0, 0)]).toEqual([0.25, 0]);
});

test('the transition is the score after the clear that brings the first level-up', () => {
  const staging = { rules: { ...rules, height: 30 }, pieces: 'I', field: wellRows(20) };
  expect(measured(staging, uprightDrops(2)).transition).toBeNull();
  const { transition, history } = measured(staging, uprightDrops(5));
  expect(history.map(({ lines }) => lines)).toEqual([0, 4, 8, 12, 16, 20]);
  expect(transition).toBe(history[3].score);
});

test.each([
  ['ntsc', '1L 3. 1L 5. 1L', (60.0988 * 2) / 10],
  ['pal', '1L 4. 1L', 50.007 / 5],
  ['ntsc', '1L 1. 1R 1. 1L', 0],
  ['ntsc', '40L', 0],
  ['ntsc', '1LF 20. 1L', 0],
  ['ntsc', '1F 1L 1. 1L', 0],
])('the tap rate is within one piece and one direction: in %s, %s gives %d', (region, inputs, rate) => {
  expect(measured({ rules, region }, inputs).tapRate).toBeCloseTo(rate);
});

test('the best tap rate outlasts a slower run', () => {
  const { tapRate, bestTapRate } = measured({ region: 'pal' }, '1L 1. 1L 1R 9. 1R');
  expect([tapRate, bestTapRate]).toEqual([50.007 / 10, 50.007 / 2]);
});
