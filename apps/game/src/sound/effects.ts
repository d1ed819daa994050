import { parseSteps, type Score } from './notation';
import type { Instrument } from './voices';

const TICK: Instrument = { wave: 'pulse-50', level: 0.17, halfLife: 0.02 };
const CHIRP: Instrument = { wave: 'pulse-25', level: 0.17, halfLife: 0.04 };
const BELL: Instrument = { wave: 'pulse-50', level: 0.26, halfLife: 0.12 };
const HORN: Instrument = { wave: 'pulse-25', level: 0.16, halfLife: 0.25 };
const REED: Instrument = { wave: 'pulse-12', level: 0.12, halfLife: 0.15 };
const BASS: Instrument = { wave: 'triangle', level: 0.15, halfLife: 0.4 };
const THUD: Instrument = { wave: 'triangle', level: 0.29, halfLife: 0.06, slide: -11 };
const DIVE: Instrument = { wave: 'pulse-25', level: 0.14, halfLife: 0.2, slide: -3 };
const DUST: Instrument = { wave: 'noise', level: 0.1, halfLife: 0.03 };
const BLAST: Instrument = { wave: 'noise', level: 0.17, halfLife: 0.22, slide: -2.5 };

type Line = [instrument: Instrument, steps: string];

/** The milliseconds of one step, then the lines that sound together. */
const EFFECTS = {
  move: [40, [TICK, 'A5']],
  rotate: [28, [CHIRP, 'D5 A5 D6']],
  land: [130, [THUD, 'A3'], [DUST, 'A2']],
  clear: [42, [HORN, 'A5 E5 C6 G5 E6 C6 - -'], [DUST, 'C7 A6 F6 D6 B5 G5 - -']],
  'four-lines': [
    45,
    [HORN, 'D5 F#5 A5 D6 E5 G#5 B5 E6 F#5 A#5 C#6 F#6 - - - -'],
    [BASS, 'D3 -   -  -  E3 -   -  -  F#3 -   -   -   - - - -'],
  ],
  'level-up': [70, [BELL, 'G5 C6 E6 . D6 G6 - - -'], [BASS, 'C4 - - . G3 - - - -']],
  'top-out': [150, [BLAST, 'A4 - E4 - - - -'], [DIVE, 'A3 - E3 - - - .']],
  hold: [35, [CHIRP, 'G5 C5 E5']],
  attack: [80, [DIVE, 'E4 E4 Bb3 -'], [BLAST, 'E4 E4 Bb3 -']],
  countdown: [140, [BELL, 'E5']],
  go: [420, [BELL, 'E6'], [BASS, 'E4']],
  win: [
    105,
    [HORN, 'G5 E5 G5 C6 - . A5 F5 A5 D6 - B5 C6 - - - - -'],
    [BASS, 'C3 -  -  E3 - . F3 -  -  G3 - -  C3 - - - - -'],
  ],
  lose: [170, [REED, 'Eb5 D5 C5 Ab4 - B4 C5 - -'], [BASS, 'C3 - - F3 - G3 C3 - -']],
  call: [110, [BELL, 'C6 G5 C6 E6 . C6 G5 C6 E6 G6 - -'], [BASS, 'C4 - - - . E4 - - - G4 - -']],
  pause: [70, [BELL, 'A5 F5 D5 -']],
  'menu-move': [45, [TICK, 'E5']],
  'menu-choose': [55, [CHIRP, 'E5 B5 -']],
  'menu-back': [55, [CHIRP, 'E5 A4 -']],
} satisfies Record<string, [number, ...Line[]]>;

export type Effect = keyof typeof EFFECTS;

export const EFFECT_NAMES = Object.keys(EFFECTS) as Effect[];

export function scoreOf(effect: Effect): Score {
  const [milliseconds, ...lines] = EFFECTS[effect];
  return {
    stepSeconds: milliseconds / 1000,
    tracks: lines.map(([instrument, steps]) => parseSteps(steps, instrument)),
  };
}
