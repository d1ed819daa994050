import { PRESETS } from '@longbar/engine';
import { expect, test } from 'vitest';
import { playing } from '../room.fixture';

test('a snapshot of a full 10 by 20 field takes at most 500 bytes, even after a day of play', () => {
  const { ann, bob } = playing({ rules: PRESETS.nes });
  ann.show({
    field: '#'.repeat(200),
    piece: { shape: 'T', turn: 3, x: -1, y: 19 },
    ending: 'cleared',
    frame: 9_999_999,
    score: 999_999_999_999,
    lines: 999_999,
    level: 99_999,
    step: 180,
    sent: 999_999,
    pending: 999,
    fourLines: 99_999,
    drought: 999,
  });
  const relayed = { ...bob.got('snapshot').at(-1), round: 99_999 };
  expect(relayed.snapshot.lines).toBe(999_999);
  expect(Buffer.byteLength(JSON.stringify(relayed))).toBeLessThanOrEqual(500);
});
