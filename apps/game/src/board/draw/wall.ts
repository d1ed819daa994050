import { CELL, fill, picture } from './canvas';
import { BLACK } from './palette';

/** Pieces that tile the plane: the picture wraps at its edges, and no two that touch share a letter. */
const PIECES = [
  'aabaaababaaaabcc',
  'aababbbabcccdbbc',
  'ddbcdddabbacdabc',
  'ddbccadaccabdaee',
  'eaacbabccdabdabe',
  'ccaabababdabcaba',
  'accbbababddbcbba',
  'addaccbabbaccdcc',
  'ddbaacdaccaadddc',
  'abbbacdddcabbeec',
  'aaceeeeaacddbbee',
  'abcaabbcaaddaccd',
  'dbcaacbccbbcaacd',
  'bbcdecbdcbccadcd',
  'eeddecddebcffdff',
  'eedeecdeeeffddff',
];
const SIDE = PIECES.length;
const STONE = { face: '#6c6c74', lit: '#9ca0ac', shade: '#505058' };

function pieceAt(x: number, y: number): string | undefined {
  return PIECES[(y + SIDE) % SIDE]?.[(x + SIDE) % SIDE];
}

/** A tile of the grey wall, as a data URL. */
export function wallTile(): string {
  return picture(SIDE * CELL, SIDE * CELL, (context) => {
    fill(context, STONE.face, 0, 0, SIDE * CELL, SIDE * CELL);
    // Each kind of edge is laid over the whole wall in turn, so that the corners meet.
    const edges = [
      { colour: STONE.shade, way: 1, at: CELL - 2 },
      { colour: STONE.lit, way: -1, at: 0 },
      { colour: BLACK, way: 1, at: CELL - 1 },
    ];
    for (const { colour, way, at } of edges) {
      for (let y = 0; y < SIDE; y++) {
        for (let x = 0; x < SIDE; x++) {
          const differs = (right: number, down: number): boolean => pieceAt(x + right, y + down) !== pieceAt(x, y);
          if (differs(way, 0)) fill(context, colour, x * CELL + at, y * CELL, 1, CELL);
          if (differs(0, way)) fill(context, colour, x * CELL, y * CELL + at, CELL, 1);
          if (differs(way, way)) fill(context, colour, x * CELL + at, y * CELL + at);
        }
      }
    }
  }).toDataURL();
}
