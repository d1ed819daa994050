import { type Context2D, fill } from '../board/draw/canvas';
import { WHITE } from '../board/draw/palette';
import { cycle, drawSprite, mirrored, type Sprite, sizeOf } from './paint';

const colours = {
  k: '#000000',
  w: WHITE,
  r: '#f83800',
  d: '#a81000',
  o: '#fca044',
  y: '#fce460',
  b: '#0058f8',
  c: '#3cbcfc',
  g: '#a8acb8',
  n: '#885018',
};

export const LANTERN: Sprite = {
  colours,
  rows: mirrored(['..rr', '.roo', 'rooy', 'royy', 'royy', '.oyw', '.ryw', '..dd']),
};

export const BALLOON: Sprite = {
  colours,
  rows: mirrored([
    '.......kkkk',
    '.....kkrwwr',
    '...kkrrwwrr',
    '..kwrrwwwrr',
    '.kwrrrwwrrr',
    '.kwrrwwwrrr',
    'kwwrrwwwrrr',
    'kwrrrwwwrrr',
    'kbbbbbbbbbb',
    'kbybbybbyby',
    'kbbbbbbbbbb',
    '.kwrrwwwrrr',
    '.kwrrrwwrrr',
    '..kwrrwwwrr',
    '...kwrrwwrr',
    '....kgrrwrr',
    '.....kgdgdd',
    '......kkdgd',
    '.......gkkk',
    '.......g..y',
    '.......g..o',
    '.......kkkk',
    '.......knon',
    '.......kono',
    '........kkk',
  ]),
};

export const AIRSHIP: Sprite = {
  colours,
  rows: [
    'kkkk..........kkkkkkkkkkkkkkkk..........',
    'krrrk....kkkkkwwwwwwwwwwwwwwwwkkkk......',
    'krrrrkkkkwwwwwwwwwwwwwwwwwwwwwwwwwkkk...',
    '.krrkwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrrk..',
    '.kkkwwwwwwwbbbbkbbbbkbbbbkbbbbwwwwwrrrk.',
    'kwwwwwwwwwwbccbkbccbkbccbkbccbwwwwwrrrrk',
    'kgggwwwwwwwbccbkbccbkbccbkbccbwwwwwrrrrk',
    '.kkkgggwwwwbbbbkbbbbkbbbbkbbbbwwwggdddk.',
    '.kddkggggggggggggggggggggggggggggggddk..',
    'kddddkkkkgggggggggggggggggggggggggkkk...',
    'kdddk....kkkkkggggggggggggggggkkkk......',
    'kkkk..........kkkkkkkkkkkkkkkk..........',
    '..............g.knynynynynk.............',
    '..............ggknnnnnnnnnk.............',
    '..............g..kkkkkkkkk..............',
  ],
};

const ROCKET_BLOCK = ['...kbbbb', '...kbwww', '...kbwww', '...kbwww', '...kbwww', '...kbwww', '...kbbbb', '...kkkkk'];

/** The long bar, with a nose and fins. */
const ROCKET: Sprite = {
  colours,
  rows: mirrored([
    '.......k',
    '......kr',
    '.....krr',
    '.....krr',
    '....krrr',
    '...krrrr',
    '...kdddd',
    '...kkkkk',
    ...ROCKET_BLOCK,
    ...ROCKET_BLOCK,
    ...ROCKET_BLOCK,
    ...['..k', '.kr', 'krr', 'krr', 'krr', 'krr', 'krd', 'kdk'].map((fin, y) => fin + ROCKET_BLOCK[y]?.slice(3)),
    'kdk..kgg',
    'kk..kggg',
  ]),
};

/** `x` is the craft's middle, and `bottom` its lowest row. */
export function drawCraft(context: Context2D, craft: Sprite, x: number, bottom: number, scale: number): void {
  const { width, height } = sizeOf(craft, scale);
  drawSprite(context, craft, x - width / 2, bottom - height, scale);
}

/** A rocket on its flame. */
export function drawRocket(context: Context2D, x: number, bottom: number, scale: number, frame: number): void {
  const length = cycle([22, 26, 24], frame / 6);
  ['#f83800', '#fca044', '#fcf8c8'].forEach((colour, layer) => {
    const rows = length - 6 * layer;
    for (let row = 0; row < rows; row++) {
      const half = Math.ceil((4 - layer) * (1 - (row / rows) ** 2)) * scale;
      fill(context, colour, Math.round(x) - half, Math.round(bottom) + row * scale, 2 * half, scale);
    }
  });
  drawCraft(context, ROCKET, x, bottom, scale);
}
