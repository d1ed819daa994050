import type { Rules } from '@longbar/engine';

export const BLACK = '#000000';
export const WHITE = '#fcfcfc';
export const GREY = '#7c7c7c';
/** The same as `--seat` in the style sheets. */
export const SEAT_COLOURS = ['#3cbcfc', '#fca044'] as const;

/** The light and the dark colour of each level. */
export const LEVEL_COLOURS = [
  ['#3cbcfc', '#0058f8'],
  ['#b8f818', '#00a800'],
  ['#f878f8', '#d800cc'],
  ['#58d854', '#0058f8'],
  ['#58f898', '#e40058'],
  ['#6888fc', '#58f898'],
  ['#7c7c7c', '#f83800'],
  ['#a80020', '#6844fc'],
  ['#f83800', '#0058f8'],
  ['#fca044', '#f83800'],
] as const;

const PIECE_COLOURS: Record<string, string> = {
  I: '#00e8d8',
  J: '#2868fc',
  L: '#fc9838',
  O: '#f8d820',
  S: '#38c838',
  T: '#b048f8',
  Z: '#f83030',
};

/** A `hollow` block is white, with a rim of its colour. */
export interface BlockStyle {
  colour: string;
  hollow: boolean;
}

export function levelColours(level: number): readonly [light: string, dark: string] {
  return LEVEL_COLOURS[level % LEVEL_COLOURS.length] ?? LEVEL_COLOURS[0];
}

export function blockStyleOf(cell: string, colours: Rules['colours'], level: number): BlockStyle {
  if (colours === 'by-piece' || cell === '#') return { colour: PIECE_COLOURS[cell] ?? GREY, hollow: false };
  const [light, dark] = levelColours(level);
  return { colour: 'ZLl'.includes(cell) ? light : dark, hollow: 'TOIw'.includes(cell) };
}

/** The marks that tell pieces apart without colour. */
export const PATTERNS: Record<string, readonly string[]> = {
  T: ['.#.', '###', '.#.'],
  J: ['###', '...', '###'],
  Z: ['#..', '.#.', '..#'],
  O: ['###', '#.#', '###'],
  S: ['#.#', '.#.', '#.#'],
  L: ['#.#', '#.#', '#.#'],
  I: ['...', '.#.', '...'],
};

/** WCAG's contrast ratio: 1 for equal colours, 21 for black and white. */
export function contrast(a: string, b: string): number {
  const [darker = 0, lighter = 0] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const value = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** The colour in which a pattern shows best on a block. */
export function patternColour({ colour, hollow }: BlockStyle): string {
  return hollow || contrast(colour, BLACK) > contrast(colour, WHITE) ? BLACK : WHITE;
}
