import { PRESETS } from '@longbar/engine';
import { blockDrawer } from '../board/draw/block';
import { CELL, type Context2D, fill } from '../board/draw/canvas';
import { WHITE } from '../board/draw/palette';
import { cycle, drawDisc, scatter } from './paint';

const SKY = ['#080828', '#101048', '#201868', '#402080', '#702888', '#a83880', '#e05868', '#fc9858'] as const;
const STAR_EVERY = 900;

/** The height of the quay and the water below the city. */
export const SHORE = 24;

export function drawSky(context: Context2D): void {
  const { width, height } = context.canvas;
  const band = Math.ceil((height - SHORE - 24) / SKY.length);
  SKY.forEach((colour, index) => {
    const top = index * band;
    fill(context, colour, 0, top, width, height - top);
    // Thin lines blend each band of the sky into the band above.
    for (const above of [2, 5, 9]) fill(context, colour, 0, top - above, width, 1);
  });
  for (let star = 0; star < (width * height) / STAR_EVERY; star++) {
    const [x, y] = [Math.floor(scatter(star, 1) * width), Math.floor(scatter(star, 2) ** 1.5 * height * 0.6)];
    fill(context, cycle([WHITE, '#9890e0', '#6860b8'], star), x, y);
    if (star % 15 > 0) continue;
    fill(context, WHITE, x - 2, y, 5, 1);
    fill(context, WHITE, x, y - 2, 1, 5);
  }
}

export function drawMoon(context: Context2D, x: number, y: number): void {
  drawDisc(context, '#e8c890', x, y, 30);
  drawDisc(context, '#fcf0c8', x - 2, y - 2, 27);
  for (const [right, down, radius] of [
    [-12, -9, 5],
    [9, 6, 7],
    [-8, 13, 3],
    [8, -15, 3],
  ] as const)
    drawDisc(context, '#f0dca8', x + right, y + down, radius);
}

function drawTowers(context: Context2D, colour: string, light: string, tallest: number, salt: number): void {
  const { width, height } = context.canvas;
  const ground = height - SHORE;
  for (let left = -6, tower = 0; left < width; tower++) {
    const across = 15 + 4 * Math.floor(scatter(tower, salt) * 5);
    const top = ground - Math.floor(tallest * (0.45 + 0.55 * scatter(tower, salt + 1)));
    fill(context, colour, left, top, across, ground - top);
    fill(context, colour, left + 4, top - 5, across - 8, 5);
    if (tower % 3 === 0) fill(context, colour, left + (across >> 1), top - 16, 1, 11);
    context.fillStyle = light;
    for (let y = top + 4; y < ground; y += 6)
      for (let x = left + 3; x < left + across - 3; x += 4) if (scatter(x, y) < 0.3) context.fillRect(x, y, 2, 2);
    left += across + 2;
  }
}

/** Houses that are stacked from pieces, each in the colours of a level. */
const HOUSES = [
  { level: 0, rows: ['.T.', 'TTT', 'JJL', 'J.L', 'JLL'] },
  { level: 8, rows: ['ZZ..', 'LZZJ', 'L..J', 'LLJJ'] },
  { level: 1, rows: ['.L.', '.L.', '.LL', 'OOJ', 'OOJ', '.JJ'] },
  { level: 9, rows: ['.SS.', 'SSOO', 'ZZOO', '.ZZ.'] },
  { level: 2, rows: ['I..', 'I..', 'IJJ', 'IJL', '.JL', '.LL'] },
  { level: 3, rows: ['.T..', 'TTTL', 'JLLL', 'JJJ.'] },
] as const;

/** The towers, the houses and the water. The sky is left as it is. */
export function drawCity(context: Context2D): void {
  const { width, height } = context.canvas;
  const ground = height - SHORE;
  const tallest = Math.min(130, height * 0.42);
  drawTowers(context, '#582878', '#a05898', tallest, 3);
  drawTowers(context, '#201448', '#f8d878', tallest * 0.72, 7);
  for (let left = 2, house = 0; left < width; house++) {
    const { level, rows } = cycle<{ level: number; rows: readonly string[] }>(HOUSES, house);
    const drawBlock = blockDrawer(context, { rules: PRESETS.nes, level, patterns: false });
    rows.forEach((row, y) => {
      for (const [x, cell] of [...row].entries()) {
        if (cell === '.') continue;
        const [blockLeft, top] = [left + x * CELL, ground - (rows.length - y) * CELL];
        fill(context, '#000', blockLeft - 1, top - 1, CELL + 1, CELL + 1);
        drawBlock(cell, blockLeft, top);
      }
    });
    left += ((rows[0]?.length ?? 0) + 1) * CELL + 2;
  }
  fill(context, '#101040', 0, ground, width, SHORE);
  fill(context, '#6c6c94', 0, ground, width, 4);
  fill(context, '#b0b0d0', 0, ground, width, 1);
  for (let x = 0; x < width; x += 12) fill(context, '#101040', x, ground + 1, 1, 3);
  for (let ripple = 0; ripple < width / 5; ripple++) {
    const [x, y] = [Math.floor(scatter(ripple, 4) * width), ground + 6 + 2 * Math.floor(scatter(ripple, 5) * 9)];
    fill(context, cycle(['#402080', '#a83880', '#283090', '#fc9858'], ripple), x, y, 3 + (ripple % 9), 1);
  }
}
