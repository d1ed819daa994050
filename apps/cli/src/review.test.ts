import { formatReplay, parseReplay } from '@longbar/match';
import { expect, test } from 'vitest';
import { fileWith, longbar } from './longbar.fixture';

const gameOf = (strength) =>
  longbar(['cpu', '--seed', 'a08809', '--level', '29', '--strength', strength, '--cap', 'halt']).stdout;
const [weak, strong] = [gameOf('2'), gameOf('5')];
const linesOf = (text) => text.trim().split('\n');

test('a CPU’s game is a true replay, and the same each time', () => {
  expect(longbar(['verify'], strong)).toMatchObject({ status: 0, stdout: expect.stringMatching(/CPU 5: ok /) });
  expect(parseReplay(gameOf('5')).replay.players).toEqual(parseReplay(strong).replay.players);
  expect(parseReplay(strong).replay.players[0].recording.setup).toMatchObject({
    ...{ seed: 'A08809', level: 29 },
    rules: { cap: { level: 39, effect: 'halt' } },
  });
});

test('with --json, each player of a match is one line with every placement', () => {
  const players = [weak, strong].map((text) => parseReplay(text).replay.players[0]);
  const match = formatReplay({ date: '2026-01-01T00:00:00Z', kind: 'match', players, winner: 1 });
  const [loser, winner] = linesOf(longbar(['review', '--json'], match).stdout).map((line) => JSON.parse(line));
  expect([loser.name, winner.name, winner.accuracy > loser.accuracy]).toEqual(['CPU 2', 'CPU 5', true]);
  expect(winner.placements.map(({ piece }) => piece)).toEqual(winner.placements.map((_, index) => index + 1));
  expect(winner.placements[0]).toMatchObject({ piece: 1, frame: expect.any(Number), loss: 0, grade: 'best' });
  expect(loser.placements.filter(({ loss, grade }) => (loss === 0) !== (grade === 'best'))).toEqual([]);
});

test('as text, a worst moment has its reason and both fields', () => {
  const game = longbar(['cpu', '--seed', 'A08809', '--level', '18']).stdout;
  expect(linesOf(longbar(['review'], game).stdout).slice(0, 4)).toEqual([
    expect.stringMatching(/^standard input: CPU 2: accuracy \d+(\.\d)? over \d+ pieces, with 7\.5 taps a second$/),
    expect.stringMatching(/^ {2}Piece \d+, frame \d+: (blunder|mistake), loss /),
    expect.stringMatching(/^ {2}[A-Z].+\.$/),
    '    Played      Better',
  ]);
});

test('--taps sets the hands of a CPU and those that a review judges for, and a pipe gets no progress', () => {
  const game = longbar(['cpu', '--seed', 'A08809', '--level', '29', '--strength', '5', '--taps', '10']).stdout;
  const [own, chosen] = [[], ['--taps', 'das']].map((flags) => longbar(['review', '--json', ...flags], game));
  expect([own.stderr, JSON.parse(own.stdout).hands.autoShift]).toEqual(['', false]);
  expect(JSON.parse(own.stdout).hands.tapsPerSecond).toBeLessThanOrEqual(10);
  expect(JSON.parse(chosen.stdout).hands.autoShift).toBe(true);
});

test('a bad file gets its reason, the others are still reviewed, and unknown rules get no grades', () => {
  const files = ['hello', weak.replace(/"score":\d+/, '"score":999'), weak.replace('"hold":false', '"hold":true')];
  const { status, stdout, stderr } = longbar(['review', '--json', ...files.map(fileWith)]);
  expect(linesOf(stderr)).toEqual([expect.stringContaining('not a Longbar replay'), expect.stringContaining('claims')]);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { accuracy: null, ungraded: 'hold', placements: [] }]);
});
