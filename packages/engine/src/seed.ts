import { EMPTY, type Field, fieldWith } from './field';
import { RANGES, type Rules, type Setup } from './rules';

const SEED_COUNT = 0x1000000;
/** Seeds below this start with 0000 or 0001, and deal a short cycle of pieces. */
const FIRST_SEED = 0x200;
/** The rows of garbage at each mode B height, in a field of 20 rows. */
const GARBAGE_ROWS = [0, 3, 5, 8, 10, 12];
const GARBAGE_CELLS = '.w.ldd..';

export type SeedFault = 'not-six-digits' | 'short-cycle';

export function seedFault(text: string): SeedFault | null {
  if (!/^[0-9a-f]{6}$/i.test(text)) return 'not-six-digits';
  return Number.parseInt(text, 16) < FIRST_SEED ? 'short-cycle' : null;
}

/** The seed for a number from 0 up to, but not including, 1. */
export function seedAt(fraction: number): string {
  const value = FIRST_SEED + Math.floor(fraction * (SEED_COUNT - FIRST_SEED));
  return value.toString(16).toUpperCase().padStart(6, '0');
}

/** The seed of the next game in a series. The stride is prime to the number of seeds, so none comes twice. */
export function nextSeed(seed: string): string {
  const count = SEED_COUNT - FIRST_SEED;
  return seedAt((((Number.parseInt(seed, 16) - FIRST_SEED + 10_368_889) % count) + 0.5) / count);
}

/** The starting value of the cartridge's 16-bit generator. */
export function startingValue(seed: string): number {
  return Number.parseInt(seed.slice(0, 4), 16);
}

export function nextRandom(value: number): number {
  return (value >> 1) | ((((value >> 1) ^ (value >> 9)) & 1) << 15);
}

export function attackHole({ seed, rules }: Setup): number {
  return Number.parseInt(seed, 16) % rules.width;
}

/** The rows of blocks that mode B starts with at a height. A field of other than 20 rows has them in proportion. */
export function garbageRows(rules: Rules, height: number): number {
  return Math.floor(((GARBAGE_ROWS[height] ?? 0) * rules.height) / 20);
}

export function startingField({ rules, mode, height, seed, start }: Setup): Field {
  if (start?.field) return fieldWith(rules, start.field);
  const kept = mode === 'B' ? garbageRows(rules, height) : 0;
  if (kept === 0) return fieldWith(rules, []);

  let value = startingValue(seed);
  const nextHighByte = (): number => {
    value = nextRandom(value);
    return value >> 8;
  };
  const rows = Array.from({ length: garbageRows(rules, RANGES.startHeight.max) }, () => {
    const cells = Array.from({ length: rules.width }, () => GARBAGE_CELLS.charAt(nextHighByte() % 8)).reverse();
    let hole = nextHighByte() % 16;
    while (hole >= rules.width) hole = nextHighByte() % 16;
    cells[hole] = EMPTY;
    nextHighByte();
    return cells.join('');
  });
  return fieldWith(
    rules,
    rows.slice(-kept).map((row, y) => (y === 0 ? EMPTY + row.slice(1) : row)),
  );
}
