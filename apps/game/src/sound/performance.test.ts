import { describe, expect, test } from 'vitest';
import { MOST_EFFECTS_AT_ONCE } from './effect-player';
import { EFFECT_NAMES, scoreOf } from './effects';
import { HURRY_SPEED } from './music-player';
import { parseSteps, parseTune } from './notation';
import { perform, render } from './performance';
import { loudnessOf, peakOf } from './samples.fixture';
import { TUNES } from './tunes';

const SAMPLE_RATE = 44_100;

const scoreFor = (steps, wave) => ({ stepSeconds: 1, tracks: [parseSteps(steps, { wave, level: 1 })] });
const hertzOf = (samples) =>
  (samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length * SAMPLE_RATE) / samples.length;

describe('voices', () => {
  test.each(['pulse-12', 'pulse-25', 'pulse-50', 'triangle'])('%s is in tune, also in a hurry', (wave) => {
    const nextStep = perform(scoreFor('A4 - A2', wave), SAMPLE_RATE);
    expect(hertzOf(nextStep(1)) / 440).toBeCloseTo(1);
    expect(hertzOf(nextStep(HURRY_SPEED)) / 440).toBeCloseTo(1);
    expect(hertzOf(nextStep(1)) / 110).toBeCloseTo(1, 1);
  });

  test.each([
    ['pulse-12', 0.125],
    ['pulse-25', 0.25],
    ['pulse-50', 0.5],
  ])('%s is high for %d of the time', (wave, duty) => {
    const samples = render(scoreFor('A2', wave), SAMPLE_RATE);
    expect(samples.filter((sample) => sample > 0).length / samples.length).toBeCloseTo(duty);
  });

  test('the triangle has 16 heights', () => {
    expect(new Set(render(scoreFor('A2', 'triangle'), SAMPLE_RATE).subarray(1000, -1000)).size).toBe(16);
  });
});

test.each(EFFECT_NAMES)('the effect %s can be heard, does not clip, and ends without a click', (effect) => {
  const score = scoreOf(effect);
  const samples = render(score, SAMPLE_RATE);
  expect(new Set(score.tracks.map((track) => track.length)).size).toBe(1);
  expect(loudnessOf(samples)).toBeGreaterThan(0.03);
  expect(peakOf(samples)).toBeLessThan(1);
  expect(samples.at(-1)).toBe(0);
});

test.each(Object.keys(TUNES))('tune %s can be heard throughout, and cannot clip under the loudest effects', (tune) => {
  const effects = EFFECT_NAMES.map((effect) => peakOf(render(scoreOf(effect), SAMPLE_RATE)))
    .sort((a, b) => b - a)
    .slice(0, MOST_EFFECTS_AT_ONCE)
    .reduce((sum, peak) => sum + peak);
  const score = parseTune(TUNES[tune]);
  for (const speed of [1, HURRY_SPEED]) {
    const samples = render({ ...score, stepSeconds: score.stepSeconds / speed }, SAMPLE_RATE);
    expect(peakOf(samples) + effects).toBeLessThan(1);
    for (let at = 0; at < samples.length - SAMPLE_RATE; at += SAMPLE_RATE) {
      expect(loudnessOf(samples.subarray(at, at + SAMPLE_RATE))).toBeGreaterThan(0.03);
    }
  }
});
