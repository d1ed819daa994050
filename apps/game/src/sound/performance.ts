import type { Score, TrackStep } from './notation';
import { type SoundingNote, startNote } from './voices';

export type Samples = Float32Array<ArrayBuffer>;

/** Gives the samples of a score's next step, and starts over after the last. Speed changes tempo, never pitch. */
export type Performance = (speed: number) => Samples;

export function perform({ stepSeconds, tracks }: Score, sampleRate: number): Performance {
  const players = tracks.map((track) => playTrack(track, sampleRate));
  return (speed) => {
    const samples = new Float32Array(Math.round((stepSeconds * sampleRate) / speed));
    for (const addStep of players) addStep(samples);
    return samples;
  };
}

/** The whole score, once through. */
export function render(score: Score, sampleRate: number): Samples {
  const nextStep = perform(score, sampleRate);
  const steps = Array.from({ length: score.tracks[0]?.length ?? 0 }, () => nextStep(1));
  const samples = new Float32Array(steps.reduce((length, step) => length + step.length, 0));
  for (const [index, step] of steps.entries()) samples.set(step, index * step.length);
  return samples;
}

function playTrack(track: TrackStep[], sampleRate: number): (samples: Samples) => void {
  let position = 0;
  let note: SoundingNote | null = null;
  return (samples) => {
    const step = track[position] ?? 'rest';
    position = (position + 1) % track.length;
    if (step !== 'hold') note = step === 'rest' ? null : startNote(step, sampleRate);
    note?.(samples, track[position] !== 'hold');
  };
}
