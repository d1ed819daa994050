import { PRESETS, replayed, resultOf } from '@longbar/engine';
import { formatReplay, LIMITS } from '@longbar/match';
import { expect, test } from 'vitest';
import { fileWith, longbar } from './longbar.fixture';

function player(name, inputs, claims = {}) {
  const setup = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 0, height: 0, seed: 'A08809' };
  const recording = { setup, inputs, attacks: [] };
  return { name, recording, result: { ...resultOf(replayed(recording).game), ...claims } };
}

function replay(...players) {
  return formatReplay({ date: '2026-01-01T00:00:00Z', kind: 'match', players, winner: null });
}

test('a true replay prints each result, also when saved as UTF-16', () => {
  const file = fileWith(Buffer.from(`\ufeff${replay(player('Ada', '60D'), player('Bo', '5.'))}`, 'utf16le'));
  expect(longbar(['verify', file])).toEqual({
    status: 0,
    stdout: `${file}: Ada: ok stopped score=12 lines=0 level=0 frames=60\n${file}: Bo: ok stopped score=0 lines=0 level=0 frames=5\n`,
    stderr: '',
  });
});

test('a false claim is shown beside the result, with status 1', () => {
  expect(longbar(['verify'], replay(player('Ada', '5.', { score: 999 })))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^standard input: Ada: DIFFERS stopped score=0 .*; claims stopped score=999 /),
  });
});

test.each([
  ['race', 0, 0, ''],
  ['race', 1, 1, 'standard input: winner: DIFFERS Ada; claims Bo'],
  ['race', null, 1, 'standard input: winner: DIFFERS Ada; claims a draw'],
  ['match', 1, 0, ''],
])('a %s in which Ada is ahead and the winner is %s gives status %i', (kind, winner, status, line) => {
  const players = [player('Ada', '60D'), player('Bo', '5.')];
  const answer = longbar(['verify'], formatReplay({ date: '2026-01-01T00:00:00Z', kind, players, winner }));
  expect([answer.status, answer.stdout.split('\n')[2]]).toEqual([status, line]);
});

test('each file that cannot be read gets its reason, and the others are still checked', () => {
  const good = replay(player('Ada', '5.'));
  const bad = [
    'hello',
    good.slice(0, 99),
    good.replace('"5."', '"5X"'),
    good.replace(/"version":\d+/, '"version":7'),
    good.padEnd(LIMITS.replayBytes + 1),
  ];
  const { status, stdout, stderr } = longbar(['verify', ...[...bad, good].map(fileWith)]);
  expect([status, stdout]).toEqual([1, expect.stringContaining('Ada: ok')]);
  expect(stderr.trim().split('\n')).toEqual(
    ['not a Longbar replay', 'damaged: cut off', 'damaged at players.0.recording.inputs', 'version 7', 'larger'].map(
      (reason) => expect.stringContaining(reason),
    ),
  );
});
