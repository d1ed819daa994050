export type Wave = 'pulse-12' | 'pulse-25' | 'pulse-50' | 'triangle' | 'noise';

export interface Instrument {
  wave: Wave;
  /** From trough to crest, where full scale is 2. */
  level: number;
  /** Seconds in which the note falls halfway to its sustain. Without it the note stays level. */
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

/** Gives the next sample, from -0.5 to 0.5 before centring, after moving on by so many cycles. */
type Oscillator = (cycles: number) => number;

// Long enough that a note's edges do not click, short enough that they stay crisp.
const ATTACK_SECONDS = 0.001;
const RELEASE_SECONDS = 0.008;
const NOISE_SHIFTS_PER_CYCLE = 16;

const OSCILLATORS: Record<Wave, () => Oscillator> = {
  'pulse-12': () => pulse(0.125),
  'pulse-25': () => pulse(0.25),
  'pulse-50': () => pulse(0.5),
  triangle,
  noise,
};

export function startNote({ instrument, pitch }: Note, sampleRate: number): SoundingNote {
  const { wave, level, halfLife = Infinity, sustain = 0, slide = 0 } = instrument;
  const oscillator = OSCILLATORS[wave]();
  const decayPerSample = 0.5 ** (1 / (halfLife * sampleRate));
  const slidePerSample = 2 ** (slide / sampleRate);
  const note = { cycles: (440 * 2 ** ((pitch - 69) / 12)) / sampleRate, decay: 1, age: 0 };

  return (samples, last) => {
    for (let i = 0; i < samples.length; i++) {
      const attack = note.age++ / (ATTACK_SECONDS * sampleRate);
      const release = last ? (samples.length - 1 - i) / (RELEASE_SECONDS * sampleRate) : 1;
      const envelope = Math.min(1, attack, release) * (sustain + (1 - sustain) * note.decay);
      samples[i] = (samples[i] ?? 0) + level * envelope * oscillator(note.cycles);
      note.decay *= decayPerSample;
      note.cycles *= slidePerSample;
    }
  };
}

function pulse(duty: number): Oscillator {
  let phase = 0;
  return (cycles) => {
    phase = wrap(phase + cycles);
    const edges = roundEdge(phase, cycles) - roundEdge(wrap(phase - duty), cycles);
    return (phase < duty ? 1 : 0) + edges - duty;
  };
}

// An edge that snaps to the nearest sample aliases into out-of-tune whistles; this is the polyBLEP correction.
function roundEdge(phase: number, cycles: number): number {
  if (phase < cycles) return -0.5 * (1 - phase / cycles) ** 2;
  if (phase > 1 - cycles) return 0.5 * (1 - (1 - phase) / cycles) ** 2;
  return 0;
}

// The console's triangle has only 16 heights, which gives its bass a faint buzz.
function triangle(): Oscillator {
  let phase = 0.25;
  return (cycles) => {
    phase = wrap(phase + cycles);
    const step = Math.floor(phase * 32);
    return (step < 16 ? step : 31 - step) / 15 - 0.5;
  };
}

// The console's noise is a 15-bit shift register, fed back from its two lowest bits.
function noise(): Oscillator {
  // The console's own start of 1 would open every drum with a long run of zeros.
  let register = 0x5a3c;
  let shiftsDue = 0;
  return (cycles) => {
    for (shiftsDue += cycles * NOISE_SHIFTS_PER_CYCLE; shiftsDue >= 1; shiftsDue--) {
      register = (register >> 1) | (((register ^ (register >> 1)) & 1) << 14);
    }
    return (register & 1) - 0.5;
  };
}

function wrap(phase: number): number {
  return phase - Math.floor(phase);
}
