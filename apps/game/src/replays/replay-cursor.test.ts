import { createBot } from '@longbar/bot';
import { advance, Button, PRESETS, receiveAttack, recordingOf, snapshotOf, startPlay } from '@longbar/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ReplayCursor } from './replay-cursor';

const play = startPlay({ rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed: '114104' });
const bot = createBot(3);
const seen = [snapshotOf(play)];
for (let frame = 0; frame < 1500; frame++) {
  if (frame === 400) receiveAttack(play, 2);
  advance(play, bot.buttons(play.game));
  seen.push(snapshotOf(play));
}

test('seeking, in any order, shows each frame as it was played', () => {
  const cursor = new ReplayCursor(recordingOf(play));
  fc.assert(
    fc.property(fc.nat(1500), (frame) => {
      cursor.seek(frame);
      expect(cursor.feed.get()).toEqual(seen[frame]);
    }),
  );
});

test('stepping by piece stops where each comes in, which is where one takes over', () => {
  const cursor = new ReplayCursor(recordingOf(play));
  const spawns = seen.filter(({ piece }, frame) => piece && !seen[frame - 1]?.piece).map(({ frame }) => frame);
  const stops = [1, 1, 1, -1].map((way) => {
    cursor.seekPiece(way as 1 | -1);
    return cursor.frame;
  });
  expect(stops).toEqual([spawns[1], spawns[2], spawns[3], spawns[2]]);
  cursor.forward(10);
  expect(cursor.pieceFrame).toBe(spawns[2]);
});

test('after a hold, one takes over with the piece that is on screen', () => {
  const held = startPlay({ ...play.game.setup, rules: PRESETS.assisted, level: 0, seed: 'A08809' });
  // The first hold brings a new piece. The second, a piece later, brings the held one back.
  for (const button of [Button.hold, Button.hardDrop, Button.hold]) {
    for (let frame = 0; frame < 40; frame++) advance(held, frame === 0 ? button : 0);
  }
  const cursor = new ReplayCursor(recordingOf(held));
  cursor.seek(cursor.lastFrame);
  const { piece, hold } = cursor.feed.get();
  cursor.seek(cursor.pieceFrame);
  expect(cursor.feed.get()).toMatchObject({ frame: 81, piece: { shape: piece?.shape }, hold });
});
