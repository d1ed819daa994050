import { type Context2D, fill, picture } from '../board/draw/canvas';
import { drawDisc, drawSprite, mirrored } from './paint';

/** Shapes as they spawn, each in a cell of the tile. */
const FALLING = [
  ['###', '.#.'],
  ['##.', '.##'],
  ['#.', '#.', '##'],
  ['#', '#', '#', '#'],
  ['##', '##'],
  ['.#', '##', '#.'],
  ['###', '..#'],
  ['.#', '##', '.#'],
  ['####'],
];

/** Pieces that fall across blue squared paper. */
function drawFalling(context: Context2D): void {
  fill(context, '#102878', 0, 0, 96, 96);
  for (let line = 7; line < 96; line += 8) {
    fill(context, '#0c1c60', line, 0, 1, 96);
    fill(context, '#0c1c60', 0, line, 96, 1);
  }
  FALLING.forEach((rows, index) => {
    const [left, top] = [(index % 3) * 32, Math.floor(index / 3) * 32 + (index % 3) * 8];
    rows.forEach((row, down) => {
      for (const [right, mark] of [...row].entries()) {
        if (mark !== '#') continue;
        const [x, y] = [left + right * 8, (top + down * 8) % 96];
        fill(context, index % 2 ? '#3878e8' : '#2098c8', x, y, 7, 7);
        fill(context, index % 2 ? '#2050c0' : '#1868a8', x + 1, y + 1, 6, 6);
      }
    });
  });
}

/** Red zigzags, like a banner at a contest. */
function drawZigzag(context: Context2D): void {
  const stripes = ['#701020', '#701020', '#a02028', '#d04828', '#a02028', '#701020', '#480818', '#480818'];
  for (let x = 0; x < 32; x += 2) {
    for (const [index, colour] of [...stripes, ...stripes].entries())
      fill(context, colour, x, index * 4 - Math.abs(x - 16), 2, 4);
  }
}

/** A green lattice with gold stars, like the lining of a trophy case. */
function drawLattice(context: Context2D): void {
  fill(context, '#084828', 0, 0, 32, 32);
  for (let y = 0; y < 32; y++) {
    const half = 16 - Math.abs(y - 16);
    fill(context, '#106838', 16 - half, y, 2 * half, 1);
    for (const x of [16 - half, 15 + half]) fill(context, '#289050', x, y);
  }
  const rows = mirrored(['...#', '...#', '..##', '####', '..##', '...#', '...#']);
  drawSprite(context, { rows, colours: { '#': '#d8b040' } }, 12, 13);
}

/** Purple targets, like those at a shooting range. */
function drawTargets(context: Context2D): void {
  fill(context, '#301058', 0, 0, 48, 48);
  for (const centre of [12, 36]) {
    for (const [ring, radius] of [10, 7, 5, 2].entries())
      drawDisc(context, ring % 2 ? '#301058' : '#582898', centre, centre, radius);
  }
}

const TILES = {
  practice: { side: 48, draw: drawTargets },
  solo: { side: 96, draw: drawFalling },
  together: { side: 32, draw: drawZigzag },
  records: { side: 32, draw: drawLattice },
};

/** A tile of an area's backdrop, as a data URL. */
export function tileOf(area: keyof typeof TILES): string {
  const { side, draw } = TILES[area];
  return picture(side, side, draw).toDataURL();
}
