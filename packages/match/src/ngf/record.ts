// One record of a NestrisChamps recording: what the console's screen showed at one moment.
import { SHAPES, type Shape } from '@longbar/engine';

export const WIDTH = 10;
export const HEIGHT = 20;
const FIELD_BYTES = (WIDTH * HEIGHT) / 4;
/** The game type of a recording with no auto-shift charge in it. */
const USUAL_TYPE = 1;

/** A counter that could not be read is `null`. */
export interface Screen {
  /** The player's number and the game's id together. */
  readonly game: number;
  readonly ms: number;
  readonly score: number | null;
  readonly lines: number | null;
  readonly level: number | null;
  readonly next: Shape | null;
  /** The pieces dealt so far, in the order of `SHAPES`. */
  readonly counts: readonly (number | null)[];
  /** Four cells to a byte, with the falling piece drawn in. */
  readonly field: Uint8Array;
}

interface Layout {
  readonly bytes: number;
  readonly fieldStart: number;
  /** In the order of the file, with their bits. */
  readonly counters: readonly (readonly ['score' | 'lines' | 'level', number])[];
  readonly countBits: number;
}

const WIDE_COUNTERS = [
  ['lines', 12],
  ['level', 8],
  ['score', 24],
] as const;
export const LAYOUTS: Readonly<Record<number, Layout>> = {
  1: {
    bytes: 71,
    fieldStart: 20,
    counters: [
      ['score', 21],
      ['lines', 9],
      ['level', 6],
    ],
    countBits: 8,
  },
  2: { bytes: 72, fieldStart: 22, counters: WIDE_COUNTERS, countBits: 9 },
  3: { bytes: 73, fieldStart: 23, counters: WIDE_COUNTERS, countBits: 10 },
};

/** 0 for an empty cell, or one of the level's three kinds of block. */
export function blockAt(field: Uint8Array, x: number, y: number): number {
  const cell = y * WIDTH + x;
  return ((field[cell >> 2] as number) >> (6 - 2 * (cell & 3))) & 3;
}

export function setBlock(field: Uint8Array, x: number, y: number, block: number): void {
  const cell = y * WIDTH + x;
  field[cell >> 2] = (field[cell >> 2] as number) ^ ((blockAt(field, x, y) ^ block) << (6 - 2 * (cell & 3)));
}

export function packField(blockOf: (x: number, y: number) => number): Uint8Array {
  const field = new Uint8Array(FIELD_BYTES);
  for (let y = 0; y < HEIGHT; y++) for (let x = 0; x < WIDTH; x++) setBlock(field, x, y, blockOf(x, y));
  return field;
}

export function parseRecord(bytes: Uint8Array, start: number, { fieldStart, counters, countBits }: Layout): Screen {
  let at = 8 * start + 5;
  const take = (bits: number): number => {
    let value = 0;
    for (const end = at + bits; at < end; ) {
      const count = Math.min(8 - (at & 7), end - at);
      value = (value << count) | (((bytes[at >> 3] as number) >> (8 - (at & 7) - count)) & ((1 << count) - 1));
      at += count;
    }
    return value;
  };
  const counter = (bits: number): number | null => {
    const value = take(bits);
    return value === (1 << bits) - 1 ? null : value;
  };
  const [game, ms] = [take(19), take(28)];
  const shown: Record<string, number | null> = {};
  for (const [name, bits] of counters) shown[name] = counter(bits);
  const { score = null, lines = null, level = null } = shown;
  // Only a trainer cartridge shows the charges and the falling piece, which lie around the next piece.
  const next = SHAPES[(take(16) >> 8) & 7] ?? null;
  const counts = SHAPES.map(() => counter(countBits));
  const field = bytes.subarray(start + fieldStart, start + fieldStart + FIELD_BYTES);
  return { game, ms, score, lines, level, next, counts, field };
}

/** A counter that is too large for its bits is written as unknown. */
export function formatRecords(screens: readonly Screen[], version: number): Uint8Array {
  const { bytes: length, fieldStart, counters, countBits } = LAYOUTS[version] as Layout;
  const bytes = new Uint8Array(screens.length * length);
  for (const [index, screen] of screens.entries()) {
    let at = 8 * index * length;
    const put = (bits: number, value: number | null): void => {
      const written = Math.min(value ?? Number.POSITIVE_INFINITY, (1 << bits) - 1);
      for (let bit = bits - 1; bit >= 0; bit--, at++)
        bytes[at >> 3] = (bytes[at >> 3] as number) | (((written >> bit) & 1) << (7 - (at & 7)));
    };
    put(3, version);
    put(2, USUAL_TYPE);
    put(19, screen.game);
    put(28, screen.ms);
    for (const [name, bits] of counters) put(bits, screen[name]);
    put(5, null);
    put(3, screen.next && SHAPES.indexOf(screen.next));
    put(8, null);
    for (const count of screen.counts) put(countBits, count);
    bytes.set(screen.field, index * length + fieldStart);
  }
  return bytes;
}
