import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { plugInAudioDevice } from './audio-device.fixture';
import { MOST_EFFECTS_AT_ONCE } from './effect-player';
import { EFFECT_NAMES, scoreOf } from './effects';
import { HURRY_SPEED } from './music-player';
import { parseTune } from './notation';
import { render } from './performance';
import { loudnessOf, peakOf } from './samples.fixture';
import { createSound } from './sound';
import { TUNES } from './tunes';

let device: ReturnType<typeof plugInAudioDevice>;
let sound: ReturnType<typeof createSound>;

beforeEach(() => {
  vi.useFakeTimers();
  device = plugInAudioDevice();
  sound = createSound();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('an iPhone is asked to play on silent, but only once there is something to hear', () => {
  const audioSession = { type: 'auto' };
  vi.stubGlobal('navigator', { audioSession });
  sound.setTune(null);
  expect(audioSession.type).toBe('auto');
  sound.play('win');
  expect(audioSession.type).toBe('playback');
});

describe('effects', () => {
  test.each(EFFECT_NAMES)('%s starts at once, plays whole and is freed', (effect) => {
    const expected = render(scoreOf(effect), device.sampleRate);
    sound.play(effect);
    expect(device.listen(2).findIndex((sample, at) => sample !== (expected[at] ?? 0))).toBe(-1);
    expect(device.connected()).toEqual([]);
  });

  test('soon after the warm-up no effect has to be synthesised', () => {
    sound.warmUp();
    device.listen(0.5);
    const made = device.buffersMade;
    sound.warmUp();
    for (const effect of EFFECT_NAMES) sound.play(effect);
    expect(device.buffersMade).toBe(made);
  });

  test('an effect cuts off its own earlier self', () => {
    sound.play('win');
    sound.play('win');
    expect(device.connected()).toHaveLength(1);
  });

  test('a flood of effects does not pile up, and the short ones give way to the fanfare', () => {
    for (const effect of ['win', ...EFFECT_NAMES.filter((name) => name !== 'win')]) sound.play(effect);
    expect(device.connected()).toHaveLength(MOST_EFFECTS_AT_ONCE);
    expect(device.connected()).toContain(device.sources[0]);
  });
});

describe('music', () => {
  function stepsPlayedIn(seconds) {
    const before = device.sources.length;
    device.listen(seconds);
    return device.sources.length - before;
  }

  test('a tune plays without a seam and loops, however often it is asked for, on a handful of nodes', () => {
    const loop = render(parseTune(TUNES[2]), device.sampleRate);
    const heard = Array.from({ length: 45 }, () => {
      sound.setTune(2);
      expect(device.connected().length).toBeLessThan(6);
      return [...device.listen(1)];
    }).flat();
    const fromStart = heard.slice(device.sources[0].from);
    expect(fromStart.length).toBeGreaterThan(loop.length);
    expect(fromStart.findIndex((sample, at) => sample !== loop[at % loop.length])).toBe(-1);
  });

  test('a hurry speeds the tune up, and it calms again, without a gap', () => {
    sound.setTune(1);
    const calm = stepsPlayedIn(10);
    sound.setHurry(true);
    expect(stepsPlayedIn(10) / calm).toBeCloseTo(HURRY_SPEED, 1);
    sound.setHurry(false);
    expect(stepsPlayedIn(10) / calm).toBeCloseTo(1, 1);
    expect(device.sources.slice(1).map(({ from }) => from)).toEqual(device.sources.slice(0, -1).map(({ to }) => to));
  });

  test.each([0.3, 0.5, 1, 60])('a stall of %d s brings no burst of notes', (seconds) => {
    sound.setTune(1);
    device.listen(1);
    device.listen(seconds, { stalled: true });
    expect(stepsPlayedIn(1)).toBeLessThan(9);
    expect(device.sources.slice(1).filter(({ from }, index) => from < device.sources[index].to)).toEqual([]);
  });

  test('another tune replaces the first, and null leaves silence', () => {
    sound.setTune(1);
    device.listen(1);
    const first = device.connected();
    sound.setTune(3);
    expect(first.filter((source) => source.target)).toEqual([]);
    expect(loudnessOf(device.listen(1))).toBeGreaterThan(0.02);
    sound.setTune(null);
    expect(device.connected()).toEqual([]);
    expect(peakOf(device.listen(1))).toBe(0);
  });
});

describe('volumes', () => {
  function effectAt(volumes) {
    sound.setVolumes({ music: 10, effects: 10, muted: false, ...volumes });
    sound.play('go');
    return peakOf(device.listen(1));
  }

  function musicAt(volumes) {
    sound.setTune(1);
    sound.setVolumes({ music: 10, effects: 10, muted: false, ...volumes });
    const peak = peakOf(device.listen(1));
    sound.setTune(null);
    return peak;
  }

  test.each([
    ['effects', effectAt, 'music'],
    ['music', musicAt, 'effects'],
  ])('the volume of the %s falls 3 dB a step to silence, whatever the other volume', (own, peakAt, other) => {
    const full = peakAt({});
    for (let volume = 1; volume < 10; volume++) {
      expect(20 * Math.log10(peakAt({ [own]: volume }) / full)).toBeCloseTo(3 * (volume - 10));
    }
    expect(peakAt({ [own]: 0 })).toBe(0);
    expect(peakAt({ [other]: 0 })).toBeCloseTo(full);
  });

  test('mute silences what is playing and lets the device sleep; the tune comes back afterwards', () => {
    sound.setTune(1);
    sound.play('win');
    sound.setVolumes({ music: 10, effects: 10, muted: true });
    sound.play('lose');
    expect(peakOf(device.listen(6))).toBe(0);
    expect(device.context.state).toBe('suspended');
    sound.setVolumes({ music: 10, effects: 10, muted: false });
    expect(loudnessOf(device.listen(1))).toBeGreaterThan(0.02);
  });
});

describe('the device', () => {
  test('stays unopened until there is something to hear', () => {
    sound.setVolumes({ music: 5, effects: 5, muted: false });
    sound.setTune(null);
    sound.setHurry(true);
    expect(device.context).toBeUndefined();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('sleeps after a few silent seconds, through key presses, until the next effect', () => {
    sound.play('move');
    device.listen(6);
    device.gesture('keydown');
    expect(device.context.state).toBe('suspended');
    expect(vi.getTimerCount()).toBe(0);
    sound.play('move');
    expect(peakOf(device.listen(1))).toBeGreaterThan(0);
  });

  test('stays awake through a silent game, and sleeps after it', () => {
    const letSleep = sound.stayAwake();
    device.listen(20);
    expect(device.context.state).toBe('running');
    letSleep();
    device.listen(6);
    expect(device.context.state).toBe('suspended');
  });

  test.each(['keydown', 'pointerup', 'touchend'])('in a browser that wants a gesture, starts on %s', (gesture) => {
    device = plugInAudioDevice({ needsGesture: true });
    sound.setTune(1);
    expect(peakOf(device.listen(30))).toBe(0);
    expect(device.connected().length).toBeLessThan(6);
    device.gesture(gesture);
    expect(loudnessOf(device.listen(1))).toBeGreaterThan(0.02);
  });

  class BrokenContext {
    constructor() {
      throw new Error('No audio device');
    }
  }

  test.each([
    ['missing', undefined],
    ['broken', BrokenContext],
  ])('may be %s, and the game goes on', (_, context) => {
    vi.stubGlobal('AudioContext', context);
    expect(() => {
      sound.warmUp();
      sound.setTune(1);
      sound.setHurry(true);
      sound.play('land');
      sound.setVolumes({ music: 0, effects: 3, muted: false });
    }).not.toThrow();
    expect(vi.getTimerCount()).toBe(0);
  });
});
