type Wave = 'pulse-12' | 'pulse-25' | 'pulse-50' | 'triangle' | 'noise';

export interface Instrument {
  wave: Wave;
  /** The amplitude from trough to crest, where full scale is 2. */
  level: number;
  /** Seconds in which the note falls halfway to its sustain. By default the note does not decay. */
  halfLife?: number;
  /** The share of the level that a long note keeps. */
  sustain?: number;
  /** Octaves a second by which the pitch rises. */
  slide?: number;
}

export interface Note {
  instrument: Instrument;
  /** In semitones, as MIDI counts them: A4 is 69. */
  pitch: number;
}

/** Adds the next stretch of a note to `samples`, and fades it out if that stretch is its last. */
export type SoundingNote = (samples: Float32Array, last: boolean) => void;

// Attack and release are long enough that a note does not click, and short enough that it stays crisp.
const ATTACK_SECONDS = 0.001;
const RELEASE_SECONDS = 0.008;
const DUTIES = { 'pulse-12': 0.125, 'pulse-25': 0.25, 'pulse-50': 0.5 };
const NOISE_SHIFTS_PER_CYCLE = 16;
// The noise register's first value. The console's value of 1 would open every drum with a long run of zeros.
const NOISE_START = 0x5a3c;

export function startNote({ instrument, pitch }: Note, sampleRate: number): SoundingNote {
  const { wave, level, halfLife = Infinity, sustain = 0, slide = 0 } = instrument;
  const duty = wave === 'triangle' || wave === 'noise' ? 0 : DUTIES[wave];
  const attackPerSample = 1 / (ATTACK_SECONDS * sampleRate);
  const releasePerSample = 1 / (RELEASE_SECONDS * sampleRate);
  const decayPerSample = 0.5 ** (1 / (halfLife * sampleRate));
  const slidePerSample = 2 ** (slide / sampleRate);
  const hertz = 440 * 2 ** ((pitch - 69) / 12);
  const phasePerSample = (hertz * (wave === 'noise' ? NOISE_SHIFTS_PER_CYCLE : 1)) / sampleRate;
  let state = { phase: 0.25, advance: phasePerSample, attack: 0, decay: 1, register: NOISE_START };

  return (samples, last) => {
    // A float in a closure is allocated anew at every change, so the loop works on local variables.
    let { phase, advance, attack, decay, register } = state;
    for (let i = 0; i < samples.length; i++) {
      for (phase += advance; phase >= 1; phase--) register = shiftNoise(register);
      const height = duty ? pulse(phase, advance, duty) : wave === 'noise' ? (register & 1) - 0.5 : triangle(phase);
      const release = last ? (samples.length - 1 - i) * releasePerSample : 1;
      const envelope = Math.min(1, attack, release) * (sustain + (1 - sustain) * decay);
      samples[i] = (samples[i] ?? 0) + level * envelope * height;
      advance *= slidePerSample;
      attack += attackPerSample;
      decay *= decayPerSample;
    }
    state = { phase, advance, attack, decay, register };
  };
}

function pulse(phase: number, advance: number, duty: number): number {
  const high = phase < duty;
  const edges = roundEdge(phase, advance) - roundEdge(phase - duty + (high ? 1 : 0), advance);
  return (high ? 1 : 0) + edges - duty;
}

// An edge that snaps to the nearest sample aliases into out-of-tune whistles; this is the polyBLEP correction.
function roundEdge(phase: number, advance: number): number {
  if (phase < advance) return -0.5 * (1 - phase / advance) ** 2;
  if (phase > 1 - advance) return 0.5 * (1 - (1 - phase) / advance) ** 2;
  return 0;
}

// The console's triangle has only 16 heights, which gives its bass a faint buzz.
function triangle(phase: number): number {
  const step = Math.floor(phase * 32);
  return (step < 16 ? step : 31 - step) / 15 - 0.5;
}

// The console's noise is a 15-bit shift register, fed back from its two lowest bits.
function shiftNoise(register: number): number {
  return (register >> 1) | (((register ^ (register >> 1)) & 1) << 14);
}
