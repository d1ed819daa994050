import { advance, parseRuns, startPlay, TIMINGS } from '@longbar/engine';
import { expect, test } from 'vitest';
import { LESSON_NAMES, lessonExercise } from './lessons';

/** Plays the inputs, and then nothing, until the lesson is decided. */
function attempt(name, inputs) {
  const { setup, outcome } = lessonExercise(name);
  const play = startPlay(setup);
  const frames = [...parseRuns(inputs)].flatMap(({ frames, buttons }) => Array(frames).fill(buttons));
  while (!outcome(play)) advance(play, frames[play.game.frame] ?? 0);
  return { ...outcome(play), seconds: play.game.frame / TIMINGS.ntsc.framesPerSecond };
}

test.each(LESSON_NAMES)('the solution of the lesson "%s" earns gold in the engine', (name) => {
  expect(attempt(name, lessonExercise(name).solution)).toMatchObject({ passed: true, medal: 'gold' });
});

test.each(LESSON_NAMES)('left alone, the lesson "%s" is missed, in under a minute', (name) => {
  const { passed, medal, seconds } = attempt(name, '');
  expect([passed, medal, seconds < 60]).toEqual([false, null, true]);
});

test.each([
  [1, 'silver'],
  [3, 'bronze'],
])('%i moves there and back cost the gold, and leave %s', (detours, medal) => {
  expect(attempt('move', `${'1R 1. 1L 1. '.repeat(detours)}1L 1. 1L 1. 1L`).medal).toBe(medal);
});

test('tapping to both walls clears the rows, but is not holding', () => {
  const tapped = (way) => `1${way} 1. `.repeat(4);
  expect(attempt('hold', `${tapped('L')} 60D ${tapped('R')} 60D`)).toMatchObject({ passed: false, tooManyMoves: 8 });
  expect(attempt('hold', '45L 60D 45R 60D').passed).toBe(true);
});
