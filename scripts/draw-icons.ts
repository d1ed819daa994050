// Draws the app's icon and writes it in every format that we ship. Run: npx tsx scripts/draw-icons.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatIcns, formatIco, formatPng } from './icon-formats';
import { ROOT } from './setup/checkout.mjs';

type Colour = readonly [red: number, green: number, blue: number, alpha: number];

const CLEAR: Colour = [0, 0, 0, 0];
const BLACK: Colour = [0, 0, 0, 255];
const COLOURS: Readonly<Record<string, Colour>> = {
  w: [255, 255, 255, 255],
  b: [32, 96, 255, 255],
  l: [128, 176, 255, 255],
  r: [232, 48, 32, 255],
  p: [255, 152, 128, 255],
};

// biome-ignore format: a picture
const SCENE = [
  '...I.',
  '...I.',
  'R..I.',
  'RRBIB',
  'RBB.B',
  'BBR.R',
];

const BLOCKS: Readonly<Record<string, readonly string[]>> = {
  I: ['bbbbbbbb', 'bwwwwwwb', 'bwwwwwwb', 'bwwwwwwb', 'bwwwwwwb', 'bwwwwwwb', 'bwwwwwwb', 'bbbbbbbb'],
  R: ['pppppppr', 'prrrrrrr', 'prrrrrrr', 'prrrrrrr', 'prrrrrrr', 'prrrrrrr', 'prrrrrrr', 'rrrrrrrr'],
  B: ['lllllllb', 'lbbbbbbb', 'lbbbbbbb', 'lbbbbbbb', 'lbbbbbbb', 'lbbbbbbb', 'lbbbbbbb', 'bbbbbbbb'],
};

const SIDE = 64;
const PITCH = 9;
const [LEFT, TOP] = [10, 5];
const CORNER = 8;

function colourAt(x: number, y: number): Colour {
  const intoCorner = (at: number): number => Math.max(0, CORNER - Math.min(at, SIDE - 1 - at) - 0.5);
  if (Math.hypot(intoCorner(x), intoCorner(y)) > CORNER) return CLEAR;
  const block = SCENE[Math.floor((y - TOP) / PITCH)]?.[Math.floor((x - LEFT) / PITCH)] ?? '';
  return COLOURS[BLOCKS[block]?.[(y - TOP) % PITCH]?.[(x - LEFT) % PITCH] ?? ''] ?? BLACK;
}

/** A larger icon repeats the pixels of the art, and a smaller one averages them. */
function drawPng(size: number): Buffer {
  const covered = (at: number): number[] =>
    Array.from({ length: Math.ceil(SIDE / size) }, (_, step) => Math.floor((at * SIDE) / size) + step);
  const pixels = Buffer.alloc(size * size * 4);
  for (let at = 0; at < size * size; at++) {
    const colours = covered(Math.floor(at / size)).flatMap((y) => covered(at % size).map((x) => colourAt(x, y)));
    for (const channel of [0, 1, 2, 3] as const) {
      pixels[at * 4 + channel] = colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length;
    }
  }
  return formatPng(size, pixels);
}

function write(path: string, bytes: Buffer): void {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), bytes);
}

for (const size of [16, 32, 48, 64, 128, 256, 512]) write(`apps/desktop/icons/${size}x${size}.png`, drawPng(size));
write('apps/desktop/icons/icon.ico', formatIco(drawPng));
write('apps/desktop/icons/icon.icns', formatIcns(drawPng));
write('apps/game/public/icon.png', drawPng(128));
