import { advance, recordingOf, startPlay } from '@longbar/engine';
import { expect, test } from 'vitest';
import { SETUP } from '../app/services.fixture';
import { Timeline } from './timeline';

function recordingOfLength(frames) {
  const play = startPlay(SETUP);
  while (play.game.frame < frames) advance(play, 0);
  return recordingOf(play);
}

test('both games stay on one frame, and the shorter waits at its end', () => {
  const timeline = new Timeline([100, 300].map(recordingOfLength));
  const frames = () => [timeline.frame.get(), ...timeline.cursors.map(({ frame }) => frame), timeline.isOver];
  timeline.forward(200, timeline.cursors[0]);
  expect(frames()).toEqual([200, 100, 200, false]);
  timeline.seek(50);
  expect(frames()).toEqual([50, 50, 50, false]);
  timeline.seek(999);
  expect(frames()).toEqual([300, 100, 300, true]);
});
