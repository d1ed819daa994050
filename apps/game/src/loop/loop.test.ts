import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from './clock';
import { Loop } from './loop';

const SECONDS = 60;
const NTSC = 60.0988;
const NOISE = fc.sample(fc.nat(1000), { numRuns: 4999, seed: 1989 }).map((each) => each / 1000);
/** A timestamp's error, which is the same in every run so that runs can be compared. */
const stampOf = (refresh, period) => refresh * period + NOISE[refresh % NOISE.length] - 0.5;

/** The rows that pieces have fallen in so many frames. Each falls 16, and then the next is 12 frames in coming. */
function rowsIn(frames, framesPerRow) {
  const cycle = 16 * framesPerRow + 12;
  return 16 * Math.floor(frames / cycle) + Math.min(16, Math.floor((frames % cycle) / framesPerRow));
}

/** How often a piece skips a row, or rests on one for longer or shorter than its share, given the steps in each refresh. */
function unevenIn(steps, hertz, framesPerRow) {
  const share = (hertz * framesPerRow) / 60;
  let [frames, held, uneven] = [0, 0, 0];
  for (const [refresh, count] of steps.entries()) {
    const rows = rowsIn(frames + count, framesPerRow) - rowsIn(frames, framesPerRow);
    const isFirstRow = rowsIn(frames, framesPerRow) % 16 === 0;
    frames += count;
    held += 1;
    if (rows === 0) continue;
    if (refresh > hertz && !isFirstRow && (rows > 1 || Math.abs(held - share) >= 1)) uneven += 1;
    held = 0;
  }
  return uneven;
}

/** The same for a loop that steps in an animation frame of every refresh, which is as even as a screen allows. */
function leastUneven(hertz, framesPerRow) {
  const clock = new Clock(NTSC, 0);
  const steps = Array.from({ length: hertz * (SECONDS - 1) }, (_, refresh) =>
    clock.due(stampOf(refresh, 1000 / hertz)),
  );
  return unevenIn(steps, hertz, framesPerRow);
}

/**
 * Runs a game on a made-up screen whose timers and timestamps are up to 1 ms off. As in Chromium, a refresh has one paint,
 * which a change gets at once until `grantsUntil` of the refresh has passed. A press draws the next frame's fall too if
 * the piece falls on every frame, and the frame that takes the press changes the meters.
 */
function play(
  hertz,
  framesPerRow,
  painting,
  { grantsUntil = 2 / 3, isHidden = false, presses = false, isReplay = false, scoresEvery = Infinity } = {},
) {
  const period = 1000 / hertz;
  let [now, draws, ids, painted, paintAt, frames, requests] = [0, 0, 0, -1, null, 0, 0];
  const tasks = new Map();
  const at = (time, task) => tasks.set(++ids, { time, task }) && ids;
  const steps = Array(hertz * (SECONDS + 1)).fill(0);
  const callbacks = [];
  let [shown, predicted] = [0, 0];
  function paint() {
    const current = Math.floor(now / period + 1e-9);
    const refresh = current > painted && now < (current + grantsUntil) * period ? current : current + 1;
    if (paintAt !== null) return paintAt;
    paintAt = Math.max(now, refresh * period);
    at(paintAt, () => {
      for (const callback of callbacks.splice(0)) callback(stampOf(refresh, period));
      const drawn = framesPerRow === 1 ? Math.max(frames, predicted) : frames;
      [painted, paintAt, steps[refresh], shown] = [refresh, null, drawn - shown, drawn];
      if (callbacks.length > 0) paint();
    });
    return paintAt;
  }
  const timers = {
    performance: { now: () => now },
    setTimeout: (task, delay) => at(now + Math.max(0, delay) + NOISE[draws++ % NOISE.length], task),
    clearTimeout: (id) => tasks.delete(id),
    requestAnimationFrame: (callback) => ++requests && !isHidden && callbacks.push(callback) && paint(),
  };
  const loop = new Loop(timers, () => {}, painting);
  /** For each new score, the frames that it waited and the share of its refresh that had passed when it was shown. */
  const scores = [];
  const advance = (count) => {
    const rows = rowsIn(frames, framesPerRow);
    frames += count;
    const waited = frames - (scores.length + 1) * scoresEvery;
    if (waited >= 0 && loop.claimTime()) scores.push({ waited, phase: (now / period + 1e-9) % 1 });
    if (rowsIn(frames, framesPerRow) > rows || frames === predicted) paint();
  };
  const isFalling = () => frames % (16 * framesPerRow + 12) < 16 * framesPerRow;
  const isSteered = isReplay ? undefined : isFalling;
  loop.run({ framesPerSecond: NTSC, framesPerRow: () => framesPerRow, isSteered, advance });
  const waits = [];
  const press = () => {
    at(now + 137.37, press);
    if (!isFalling()) return;
    waits.push(paint() - now);
    predicted = frames + 1;
    loop.hurry();
  };
  if (presses) at(137.37, press);
  while (now < SECONDS * 1000) {
    const [id, { time, task }] = [...tasks].reduce((a, b) => (b[1].time < a[1].time ? b : a));
    tasks.delete(id);
    now = time;
    task();
  }
  return {
    uneven: unevenIn(steps.slice(0, hertz * (SECONDS - 1)), hertz, framesPerRow),
    frames,
    requests,
    scores,
    atOnce: waits.filter((wait) => wait === 0).length / waits.length,
  };
}

const FAST_GAMES = [60, 120, 144].flatMap((hertz) => [2, 1].map((framesPerRow) => [hertz, framesPerRow]));

test.each(FAST_GAMES)('at %i Hz and %i frames a row, a piece falls as evenly as the screen allows', (hertz, speed) => {
  const runs = [
    play(hertz, speed, 'once-a-refresh'),
    play(hertz, speed, 'once-a-refresh', { grantsUntil: 0.75 }),
    play(hertz, speed, 'next-refresh', { grantsUntil: 0 }),
  ];
  for (const { uneven, frames } of runs) {
    expect(uneven).toBeLessThanOrEqual(leastUneven(hertz, speed) + 2);
    expect(Math.abs(frames - SECONDS * NTSC)).toBeLessThan(3);
  }
});

test.each([
  [60, 1],
  [60, 2],
  [120, 2],
  [144, 2],
])('at %i Hz and %i frames a row, presses make the fall no less even', (hertz, speed) => {
  const { uneven } = play(hertz, speed, 'once-a-refresh', { presses: true });
  expect(uneven).toBeLessThanOrEqual(leastUneven(hertz, speed) + 2);
});

test('a new score gets a whole refresh to paint in, at most a frame later, and the fall stays even', () => {
  const { scores, uneven } = play(60, 1, 'once-a-refresh', { scoresEvery: 37 });
  expect(scores.length).toBe(Math.floor((SECONDS * NTSC) / 37));
  expect(new Set(scores.map(({ waited }) => waited))).toEqual(new Set([0, 1]));
  expect(Math.max(...scores.map(({ phase }) => phase))).toBeLessThan(0.1);
  expect(uneven).toBeLessThanOrEqual(leastUneven(60, 1) + 2);
});

test('a replay falls evenly also on a machine that needs most of a refresh to paint', () => {
  const unevenFor = (isReplay) => play(60, 1, 'once-a-refresh', { grantsUntil: 0.25, isReplay }).uneven;
  expect(unevenFor(true)).toBeLessThanOrEqual(leastUneven(60, 1) + 2);
  expect(unevenFor(true)).toBeLessThan(unevenFor(false));
});

test('a timer that knew nothing of the screen would be far less even', () => {
  expect(play(60, 1, 'at-once', { presses: true }).uneven).toBeGreaterThan(3 * leastUneven(60, 1));
});

// At two frames a row, only every other refresh is free, and each for two thirds of its time.
test.each([
  [48, 0.5],
  [2, 0.3],
  [1, 0.45],
])('at 60 Hz and %i frames a row, over %f of the presses are painted at once', (framesPerRow, share) => {
  expect(play(60, framesPerRow, 'once-a-refresh', { presses: true }).atOnce).toBeGreaterThan(share);
});

test('animation frames are few at level 19, and none with the lowest latency or for a slow piece', () => {
  expect(play(60, 2, 'once-a-refresh').requests).toBeLessThan(10 * SECONDS);
  expect([play(60, 1, 'at-once').requests, play(60, 3, 'once-a-refresh').requests]).toEqual([0, 0]);
});

test('a window that gets no refreshes keeps the console’s pace', () => {
  expect(Math.abs(play(60, 1, 'once-a-refresh', { isHidden: true }).frames - SECONDS * NTSC)).toBeLessThan(4);
});
