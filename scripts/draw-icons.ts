// Draws the app's icon and writes it in every format that we ship. Run: npx tsx scripts/draw-icons.ts
// electron-builder could convert icons, but only with a tool that it has to download.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { encode } from 'fast-png';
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
  return Buffer.from(encode({ width: size, height: size, data: pixels }));
}

function drawIco(): Buffer {
  const images = [16, 32, 48, 64, 128, 256].map((size) => ({ size, png: drawPng(size) }));
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  let offset = header.length + 16 * images.length;
  const entries = images.map(({ size, png }) => {
    // Width and height, where 0 stands for 256; no palette; one plane of 32 bits.
    const entry = Buffer.concat([Buffer.from([size % 256, size % 256, 0, 0, 1, 0, 32, 0])], 16);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...images.map(({ png }) => png)]);
}

function icnsChunk(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

function drawIcns(): Buffer {
  const sizes = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
  return icnsChunk('icns', Buffer.concat(Object.entries(sizes).map(([type, size]) => icnsChunk(type, drawPng(size)))));
}

function write(path: string, bytes: Buffer): void {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), bytes);
}

for (const size of [16, 32, 48, 64, 128, 256, 512]) write(`apps/desktop/icons/${size}x${size}.png`, drawPng(size));
write('apps/desktop/icons/icon.ico', drawIco());
write('apps/desktop/icons/icon.icns', drawIcns());
write('apps/game/public/icon.png', drawPng(128));
