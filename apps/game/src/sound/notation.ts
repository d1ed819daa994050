import type { Instrument, Note } from './voices';

export type TrackStep = Note | 'hold' | 'rest';

/** Tracks of equal length that sound together. */
export interface Score {
  stepSeconds: number;
  tracks: TrackStep[][];
}

/** Some bars of a tune. The drums repeat until the three pitched voices end. */
export interface Part {
  lead: string;
  harmony: string;
  bass: string;
  drums: string;
}

export interface Tune {
  beatsPerMinute: number;
  beatsPerBar: number;
  stepsPerBeat: number;
  instruments: Record<(typeof PITCHED_VOICES)[number], Instrument>;
  parts: Part[];
}

const PITCHED_VOICES = ['lead', 'harmony', 'bass'] as const;
const SCALE = 'C D EF G A B';
const DRUMS = new Map<string, Note>([
  ['k', { instrument: { wave: 'triangle', level: 0.2, halfLife: 0.03, slide: -14 }, pitch: 55 }],
  ['s', { instrument: { wave: 'noise', level: 0.13, halfLife: 0.028 }, pitch: 74 }],
  ['h', { instrument: { wave: 'noise', level: 0.05, halfLife: 0.012 }, pitch: 98 }],
]);

/** Reads steps such as `F#4 - . Bb4`: a note, held on, a rest, another note. */
export function parseSteps(text: string, instrument: Instrument): TrackStep[] {
  return wordsOf(text).map((word) => parseStep(word, (name) => ({ instrument, pitch: parsePitch(name) })));
}

/** The tracks come in the order lead, harmony, bass, drums. */
export function parseTune(tune: Tune): Score {
  const parts = tune.parts.map((part) => parsePart(part, tune));
  return {
    stepSeconds: 60 / tune.beatsPerMinute / tune.stepsPerBeat,
    tracks: [...PITCHED_VOICES, 'drums'].map((_, track) => parts.flatMap((tracks) => tracks[track] ?? [])),
  };
}

function parsePart(part: Part, { beatsPerBar, stepsPerBeat, instruments }: Tune): TrackStep[][] {
  const stepsPerBar = beatsPerBar * stepsPerBeat;
  const barCount = barsOf(part.lead, stepsPerBar).length;
  const pitched = PITCHED_VOICES.map((voice) => {
    const bars = barsOf(part[voice], stepsPerBar);
    if (bars.length !== barCount) throw new Error(`The ${voice} has ${bars.length} bars, the lead ${barCount}`);
    return bars.flatMap((bar) => parseSteps(bar, instruments[voice]));
  });
  const drumBars = barsOf(part.drums, stepsPerBar);
  if (barCount % drumBars.length !== 0) throw new Error(`${drumBars.length} bars of drums do not fill ${barCount}`);
  const drums = drumBars.flatMap(wordsOf).map((word) => parseStep(word, parseDrum));
  return [...pitched, Array.from({ length: barCount / drumBars.length }, () => drums).flat()];
}

function barsOf(text: string, stepsPerBar: number): string[] {
  const bars = text.trim().split(/\s*[|\n]\s*/);
  const odd = bars.find((bar) => wordsOf(bar).length !== stepsPerBar);
  if (odd !== undefined) throw new Error(`The bar "${odd}" does not have ${stepsPerBar} steps`);
  return bars;
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

function parseStep(word: string, parseNote: (name: string) => Note): TrackStep {
  if (word === '-') return 'hold';
  return word === '.' ? 'rest' : parseNote(word);
}

function parsePitch(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note such as C4, F#5 or Bb3`);
  return 12 * (Number(octave) + 1) + SCALE.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
}

function parseDrum(name: string): Note {
  const drum = DRUMS.get(name);
  if (!drum) throw new Error(`"${name}" is not one of the drums ${[...DRUMS.keys()].join(', ')}`);
  return drum;
}
