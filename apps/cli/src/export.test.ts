import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { PRESETS, replayed, resultOf } from '@longbar/engine';
import { formatReplay } from '@longbar/match';
import { expect, test } from 'vitest';
import { fileOf, played, SETUP } from '../../../packages/match/src/ngf/console.fixture';
import { CLI } from '../../../scripts/setup/build.mjs';
import { expectRefusal, fileWith, longbar } from './longbar.fixture';

const GAMES = [played({}, { pieces: 20 }), played({ level: 19 }, { pieces: 8, gap: 3 })];

function replayOf(games) {
  const players = games.map(({ recording, result }) => ({ name: 'Ada', recording, result }));
  return fileWith(formatReplay({ date: '2026-01-01T00:00:00Z', kind: 'match', players, winner: null }));
}

test('an exported game is read again, and is vouched for by nothing', () => {
  const { stdout } = spawnSync(process.execPath, [CLI, 'export', '--to', 'ngf', '--game', '2', replayOf(GAMES)]);
  const { score, lines } = GAMES[1].result;
  expect(longbar(['verify'], stdout)).toEqual({
    status: 1,
    stdout: expect.stringMatching(
      `^standard input: Player: UNCHECKED stopped score=${score} lines=${lines} level=19 .*checked by nothing`,
    ),
    stderr: '',
  });
});

test('a review names the pieces that could not be read, and numbers the others as the game did', () => {
  const screens = GAMES[0].screens.filter(({ counts }) => Math.abs(counts.reduce((sum, each) => sum + each) - 10) > 5);
  const { status, stdout, stderr } = longbar(['review', '--json'], fileOf(screens));
  expect([status, stderr]).toEqual([0, 'longbar review: standard input: these pieces could not be read: 4 to 15\n']);
  const { imported, placements } = JSON.parse(stdout);
  expect([imported.unread, placements.map(({ piece }) => piece)]).toEqual([[[4, 15]], [1, 2, 3, 16, 17, 18, 19, 20]]);
});

test('what cannot be exported is refused with the cause', () => {
  const recording = { setup: { ...SETUP, rules: PRESETS.classroom }, inputs: '9.', attacks: [] };
  const tall = replayOf([{ recording, result: resultOf(replayed(recording).game) }]);
  expectRefusal(['export', '--to', 'ngf', tall], 'not 10 by 20');
  const byScore = { ...recording, setup: { ...SETUP, rules: PRESETS['score-attack'] } };
  const result = resultOf(replayed(byScore).game);
  expectRefusal(['export', '--to', 'ngf', replayOf([{ recording: byScore, result }])], 'not scored as on the NES');
  const forged = replayOf([{ recording: { ...recording, setup: SETUP }, result: { ...result, score: 1 } }]);
  expectRefusal(['export', '--to', 'ngf', forged], 'does not play out');
  expectRefusal(['export', '--to', 'ngf', '--game', '2', tall], 'it has no game 2, only 1');
  expectRefusal(['export', '--to', 'ngf', fileWith(gzipSync('hello'))], 'neither a NestrisChamps recording nor');
});
