import type { Part, Tune } from './notation';

const DANCE: Part = {
  lead: `
    D5  .   D5  E5  F5  -   A5  -   | A5  G5  F5  E5  F5  -   D5  -
    G5  .   G5  A5  Bb5 -   G5  -   | A5  G5  E5  F5  E5  -   A4  -
    D5  .   D5  E5  F5  -   A5  -   | C6  Bb5 A5  G5  A5  -   F5  -
    G5  Bb5 G5  F5  E5  G5  E5  C#5 | D5  -   A4  -   D5  -   .   .`,
  harmony: `
    .   F4  .   A4  .   F4  .   A4  | .   D4  .   A4  .   A4  .   F4
    .   Bb4 .   D4  .   G4  .   Bb4 | .   E4  .   A4  .   C#4 .   E4
    .   F4  .   A4  .   F4  .   A4  | .   F4  .   C5  .   C5  .   A4
    .   G4  .   Bb4 .   E4  .   A4  | F4  -   E4  -   F4  -   .   .`,
  bass: `
    D3  -   A2  .   D3  -   A2  .   | D3  -   A2  .   D3  -   F3  .
    G3  -   D3  .   G3  -   Bb2 .   | A2  -   E3  .   A2  B2  C#3 .
    D3  -   A2  .   D3  -   A2  .   | F3  -   C3  .   F3  -   A2  .
    G2  -   Bb2 .   A2  -   A2  .   | D3  -   A2  .   D3  -   .   .`,
  drums: 'k . s h k . s h | k . s h k . s h | k . s h k . s h | k . s h k s s s',
};

const DANCE_IN_THIRDS: Part = {
  ...DANCE,
  harmony: `
    F4  .   F4  A4  D5  -   F5  -   | F5  E5  D5  C#5 D5  -   A4  -
    Bb4 .   Bb4 D5  G5  -   D5  -   | C#5 E5  C#5 D5  C#5 -   E4  -
    F4  .   F4  A4  D5  -   F5  -   | A5  G5  F5  E5  F5  -   C5  -
    Bb4 D5  Bb4 D5  C#5 E5  C#5 A4  | F4  -   E4  -   F4  -   .   .`,
};

const DANCE_IN_MAJOR: Part = {
  lead: `
    A5  -   -   C6  A5  -   F5  -   | G5  -   -   E5  C5  -   E5  G5
    F5  -   -   A5  F5  -   D5  -   | E5  -   -   C#5 A4  -   .   .
    D5  F5  Bb5 -   Bb5 A5  Bb5 D6  | C6  -   A5  -   F5  G5  A5  -
    Bb5 A5  G5  F5  G5  -   D5  -   | E5  F5  E5  D5  C#5 -   A4  -`,
  harmony: `
    F5  -   -   A5  F5  -   C5  -   | E5  -   -   C5  G4  -   C5  E5
    D5  -   -   F5  D5  -   A4  -   | C#5 -   -   A4  E4  -   A4  C#5
    Bb4 D5  F5  -   D5  C5  D5  F5  | A5  -   F5  -   A4  Bb4 C5  -
    D5  C5  Bb4 A4  Bb4 -   G4  -   | C#5 D5  C#5 B4  A4  -   E4  -`,
  bass: `
    F2  F3  F2  F3  F2  F3  A2  A3  | C3  G3  C3  G3  E3  G3  C3  G3
    D3  A3  D3  A3  D3  A3  F3  D3  | A2  A3  A2  A3  C#3 A3  A2  A3
    Bb2 F3  Bb2 F3  Bb2 F3  G2  G3  | F2  F3  F2  F3  F2  C3  F3  F2
    G2  D3  G2  D3  G2  D3  Bb2 D3  | A2  .   A2  .   A2  B2  C#3 A2`,
  drums: 'k h h k s h k h | k h h k s h s h',
};

/** A driving folk dance in D minor. */
const BONFIRE: Tune = {
  beatsPerMinute: 156,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  instruments: {
    lead: { wave: 'pulse-25', level: 0.15, halfLife: 0.1, sustain: 0.55 },
    harmony: { wave: 'pulse-50', level: 0.085, halfLife: 0.08, sustain: 0.35 },
    bass: { wave: 'triangle', level: 0.2 },
  },
  parts: [DANCE, DANCE_IN_THIRDS, DANCE_IN_MAJOR, DANCE_IN_THIRDS],
};

const HOP: Part = {
  lead: `
    D5  .   G5  B5  .   G5  | E5  .   G5  C6  -   .   | B5  A5  G5  D5  .   B4  | A4  .   D5  F#5 -   .
    D5  .   G5  B5  .   G5  | E5  G5  C6  E6  -   C6  | A5  B5  A5  F#5 E5  F#5 | G5  .   D5  G5  -   .`,
  harmony: `
    .   .   B4  .   .   B4  | .   .   C5  .   G4  E4  | .   .   B4  .   .   G4  | .   .   F#4 .   A4  C5
    .   .   B4  .   .   B4  | .   .   E5  .   .   G4  | .   .   F#4 .   .   A4  | B4  .   B4  B4  -   .`,
  bass: `
    G2  -   .   G3  -   .   | C3  -   .   E3  -   .   | G2  -   .   B2  -   .   | D3  -   .   D3  E3  F#3
    G3  -   .   G2  -   .   | C3  -   .   C3  -   .   | D3  -   .   D3  -   .   | G3  -   D3  G2  -   .`,
  drums: 'k . h s . h | k . h s . h | k . h s . h | k . k s h h',
};

const HOP_IN_STEP: Part = {
  ...HOP,
  harmony: `
    B4  .   B4  D5  .   B4  | C5  .   E5  G5  -   .   | D5  C5  B4  B4  .   G4  | F#4 .   A4  D5  -   .
    B4  .   B4  D5  .   B4  | C5  E5  G5  G5  -   E5  | F#5 G5  F#5 A4  B4  C5  | B4  .   B4  B4  -   .`,
};

const SKIP: Part = {
  lead: `
    B5  -   B5  G5  -   E5  | F#5 -   F#5 D5  -   B4  | C5  E5  G5  C6  B5  A5  | B5  -   -   G5  -   .
    C6  -   C6  A5  -   E5  | B5  -   B5  G5  -   E5  | C#5 E5  A5  C#6 B5  A5  | D6  -   A5  F#5 -   .`,
  harmony: `
    G4  -   -   B4  -   -   | D5  -   -   F#4 -   -   | E4  -   -   G4  -   C5  | D5  B4  G4  B4  D5  G5
    E5  -   -   C5  -   -   | G4  -   -   B4  -   -   | A4  -   -   E5  -   C#5 | F#5 -   D5  A4  B4  C5`,
  bass: `
    E3  -   E3  E3  -   G3  | B2  -   B2  B2  -   D3  | C3  -   C3  E3  -   F#3 | G3  -   D3  G2  -   .
    A2  -   A2  A2  -   C3  | E3  -   E3  E3  -   G3  | A3  -   E3  A2  -   A2  | D3  -   D3  D3  -   .`,
  drums: 'k h h s . k | k h h s . h',
};

const SKIP_RUNNING: Part = {
  ...SKIP,
  harmony: `
    E4  G4  B4  E5  B4  G4  | D4  F#4 B4  F#4 B4  F#4 | E4  G4  C5  G4  E5  C5  | D5  B4  G4  B4  D5  G5
    E4  A4  C5  E5  C5  A4  | E4  G4  B4  E5  B4  G4  | E4  A4  C#5 E5  D5  C#5 | F#5 -   D5  A4  B4  C5`,
};

/** A bouncy jig in G major. */
const HOPSCOTCH: Tune = {
  beatsPerMinute: 120,
  beatsPerBar: 2,
  stepsPerBeat: 3,
  instruments: {
    lead: { wave: 'pulse-50', level: 0.17, halfLife: 0.08, sustain: 0.35 },
    harmony: { wave: 'pulse-12', level: 0.1, halfLife: 0.08, sustain: 0.4 },
    bass: { wave: 'triangle', level: 0.2 },
  },
  parts: [HOP, HOP_IN_STEP, SKIP, SKIP_RUNNING, HOP_IN_STEP],
};

const DRIFT: Part = {
  lead: `
    A5  -   -   -   G5  F5  | E5  -   -   -   C5  -   | D5  -   F5  -   Bb5 -   | A5  -   -   -   -   .
    Bb5 -   -   -   A5  G5  | F5  -   -   -   D5  -   | D5  -   F5  -   G5  F5  | E5  -   -   -   -   .`,
  harmony: `
    F4  A4  C5  A4  C5  A4  | C4  E4  A4  E4  A4  E4  | Bb3 F4  Bb4 F4  D4  F4  | C4  F4  A4  C5  A4  F4
    D4  G4  Bb4 G4  D4  G4  | D4  F4  A4  F4  A4  F4  | Bb3 F4  Bb4 F4  Bb4 D4  | C4  E4  G4  C5  Bb4 G4`,
  bass: `
    F3  -   -   -   -   -   | A2  -   -   -   -   -   | Bb2 -   -   -   -   -   | F2  -   -   -   A2  -
    G2  -   -   -   -   -   | D3  -   -   -   -   -   | Bb2 -   -   -   G2  -   | C3  -   -   -   E3  -`,
  drums: '. . h . h .',
};

const DRIFT_HOME: Part = {
  ...DRIFT,
  lead: `
    A5  -   -   -   G5  F5  | E5  -   -   -   C5  -   | D5  -   F5  -   Bb5 -   | C6  -   -   -   A5  -
    Bb5 -   -   -   A5  G5  | A5  -   -   -   F5  -   | G5  -   -   -   E5  -   | F5  -   -   -   -   .`,
  harmony: `
    F4  A4  C5  A4  C5  A4  | C4  E4  A4  E4  A4  E4  | Bb3 F4  Bb4 F4  D4  F4  | C4  F4  A4  C5  A4  F4
    D4  G4  Bb4 G4  D4  G4  | F4  A4  D5  A4  D5  A4  | E4  G4  C5  G4  Bb4 G4  | A4  F4  C4  F4  A4  C5`,
  bass: `
    F3  -   -   -   -   -   | A2  -   -   -   -   -   | Bb2 -   -   -   G2  -   | A2  -   -   -   F2  -
    G2  -   -   -   -   -   | D3  -   -   -   Bb2 -   | C3  -   -   -   C3  -   | F3  -   C3  -   F2  -`,
};

const DRIFT_AWAY: Part = {
  lead: `
    D5  -   F5  -   A5  -   | C6  -   -   Bb5 A5  -   | Bb5 -   F5  -   D5  -   | C5  -   -   -   -   .
    Bb4 -   D5  -   G5  -   | C6  -   -   Bb5 A5  -   | D6  -   -   C6  Bb5 A5  | G5  -   -   -   -   .`,
  harmony: `
    F4  -   A4  -   D5  -   | E5  -   -   D5  C5  -   | D5  -   Bb4 -   F4  -   | A4  G4  F4  G4  A4  F4
    G4  -   Bb4 -   D5  -   | E5  -   -   D5  C5  -   | F5  -   -   -   D5  -   | E5  D5  C5  Bb4 G4  E4`,
  bass: `
    D3  -   -   -   -   -   | A2  -   -   -   -   -   | Bb2 -   -   -   -   -   | F3  -   -   -   F2  -
    G2  -   -   -   Bb2 -   | A2  -   -   -   -   -   | Bb2 -   -   -   -   -   | C3  -   -   -   E3  -`,
  drums: 'k . h . h . | . . h . h h',
};

/** A calm waltz in F major. */
const LANTERNS: Tune = {
  beatsPerMinute: 104,
  beatsPerBar: 3,
  stepsPerBeat: 2,
  instruments: {
    lead: { wave: 'pulse-50', level: 0.14, halfLife: 0.35, sustain: 0.25 },
    harmony: { wave: 'pulse-25', level: 0.07, halfLife: 0.14, sustain: 0.2 },
    bass: { wave: 'triangle', level: 0.17 },
  },
  parts: [DRIFT, DRIFT_HOME, DRIFT_AWAY, DRIFT_HOME],
};

export const TUNES = { 1: BONFIRE, 2: HOPSCOTCH, 3: LANTERNS };

export type TuneNumber = keyof typeof TUNES;
