import { describe, expect, test } from 'vitest';
import { HURRY_SPEED } from './music-player';
import { parseTune } from './notation';
import { TUNES } from './tunes';

const SECONDS_SEVENTHS_AND_TRITONE = [1, 2, 6, 10, 11];

/** The pitch that sounds at each step, or null. */
function pitchesOf(track) {
  let pitch = null;
  return track.map((step) => {
    if (step !== 'hold') pitch = step.pitch ?? null;
    return pitch;
  });
}

describe.each(Object.entries(TUNES))('tune %s', (_, tune) => {
  const { stepSeconds, tracks } = parseTune(tune);
  const [lead, harmony, bass, drums] = tracks.map(pitchesOf);

  test('runs at least 30 seconds before it loops, even in a hurry', () => {
    expect((lead.length * stepSeconds) / HURRY_SPEED).toBeGreaterThanOrEqual(30);
    expect(lead.slice(0, lead.length / 2)).not.toEqual(lead.slice(lead.length / 2));
  });

  test('has three voices and drums in every bar', () => {
    const stepsPerBar = tune.beatsPerBar * tune.stepsPerBeat;
    for (const voice of [lead, harmony, bass, drums]) {
      expect(voice).toHaveLength(lead.length);
      for (let at = 0; at < voice.length; at += stepsPerBar) {
        expect(voice.slice(at, at + stepsPerBar).some(Boolean)).toBe(true);
      }
    }
  });

  test('is consonant on its strong beats', () => {
    const stepsPerAccent = (tune.stepsPerBeat * tune.beatsPerBar) / (tune.beatsPerBar % 2 === 0 ? 2 : 1);
    const clashes = [...lead.keys()].filter((at) => {
      const chord = [lead[at], harmony[at], bass[at]].filter(Boolean);
      const intervals = chord.flatMap((high) => chord.map((low) => Math.abs(high - low) % 12));
      return at % stepsPerAccent === 0 && intervals.some((size) => SECONDS_SEVENTHS_AND_TRITONE.includes(size));
    });
    expect(clashes).toEqual([]);
  });

  test('ends on its key note', () => {
    expect([lead.findLast(Boolean) % 12, bass.findLast(Boolean) % 12]).toEqual([bass[0] % 12, bass[0] % 12]);
  });
});
