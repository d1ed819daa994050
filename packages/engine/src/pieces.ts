import type { Rules } from './rules';

/** In the cartridge's order. */
export const SHAPES = ['T', 'J', 'Z', 'O', 'S', 'L', 'I'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Piece extends Point {
  readonly shape: Shape;
  /** An index into the shape's orientations. A piece spawns in 0. */
  readonly turn: number;
}

interface Orientation {
  /** Offsets from the piece's position. */
  readonly cells: readonly Point[];
  /** Added to the position when the piece rotates out of this orientation. */
  readonly offset: Point;
}

interface RotationSystem {
  readonly orientations: Readonly<Record<Shape, readonly Orientation[]>>;
  /** The spawn column, as an offset from the centre column. */
  readonly spawnColumns: Readonly<Record<Shape, number>>;
  /** The step through the list of orientations that each rotate button makes. */
  readonly clockwise: number;
  readonly counterClockwise: number;
  /** Whether cells must stay below the top of the field. */
  readonly ceiling: boolean;
}

function parsePoint(text: string): Point {
  const [x = 0, y = 0] = text.split(',').map(Number);
  return { x, y };
}

function aroundPivot(...orientations: string[]): Orientation[] {
  return orientations.map((cells) => ({ cells: cells.split(' ').map(parsePoint), offset: { x: 0, y: 0 } }));
}

function fromCorner(...layouts: string[]): Orientation[] {
  return layouts.map((layout) => {
    const [picture = '', offset = ''] = layout.split(' ');
    const cells = picture.split('/').flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? { x, y } : [])));
    return { cells, offset: parsePoint(offset) };
  });
}

export const ROTATIONS: Readonly<Record<Rules['rotation'], RotationSystem>> = {
  nes: {
    orientations: {
      T: aroundPivot('-1,0 0,0 1,0 0,1', '0,-1 -1,0 0,0 0,1', '0,-1 -1,0 0,0 1,0', '0,-1 0,0 1,0 0,1'),
      J: aroundPivot('-1,0 0,0 1,0 1,1', '0,-1 0,0 -1,1 0,1', '-1,-1 -1,0 0,0 1,0', '0,-1 1,-1 0,0 0,1'),
      Z: aroundPivot('-1,0 0,0 0,1 1,1', '1,-1 0,0 1,0 0,1'),
      O: aroundPivot('-1,0 0,0 -1,1 0,1'),
      S: aroundPivot('0,0 1,0 -1,1 0,1', '0,-1 0,0 1,0 1,1'),
      L: aroundPivot('-1,0 0,0 1,0 -1,1', '-1,-1 0,-1 0,0 0,1', '1,-1 -1,0 0,0 1,0', '0,-1 0,0 0,1 1,1'),
      I: aroundPivot('-2,0 -1,0 0,0 1,0', '0,-2 0,-1 0,0 0,1'),
    },
    spawnColumns: { T: 0, J: 0, Z: 0, O: 0, S: 0, L: 0, I: 0 },
    clockwise: 1,
    counterClockwise: -1,
    ceiling: false,
  },
  // Listed counter-clockwise, the only way that these pieces turn.
  classroom: {
    orientations: {
      T: fromCorner('###/.#. 1,-1', '#./##/#. -1,0', '.#./### 0,0', '.#/##/.# 0,1'),
      J: fromCorner('.#/.#/## 0,1', '###/..# 1,-1', '##/#./#. -1,0', '#../### 0,0'),
      Z: fromCorner('##./.## 1,-1', '.#/##/#. -1,1'),
      O: fromCorner('##/## 0,0'),
      S: fromCorner('.##/##. 0,-1', '#./##/.# 0,1'),
      L: fromCorner('#./#./## -1,0', '..#/### 1,0', '##/.#/.# 0,1', '###/#.. 0,-1'),
      I: fromCorner('#/#/#/# -2,1', '#### 1,-1', '#/#/#/# -2,1', '#### 2,-1'),
    },
    spawnColumns: { T: -1, J: -1, Z: -1, O: 0, S: -2, L: 0, I: 0 },
    clockwise: 1,
    counterClockwise: 1,
    ceiling: true,
  },
};

/** `orientations[shape]`, spelled out: every move needs it, and V8 is slow at a lookup whose key varies. */
function orientationsOf({ orientations }: RotationSystem, shape: Shape): readonly Orientation[] {
  switch (shape) {
    case 'T':
      return orientations.T;
    case 'J':
      return orientations.J;
    case 'Z':
      return orientations.Z;
    case 'O':
      return orientations.O;
    case 'S':
      return orientations.S;
    case 'L':
      return orientations.L;
    case 'I':
      return orientations.I;
  }
}

export function orientationOf(rules: Rules, piece: Piece): Orientation {
  const orientations = orientationsOf(ROTATIONS[rules.rotation], piece.shape);
  return orientations[piece.turn % orientations.length] as Orientation;
}

/** The piece's cells in field coordinates, by row and then by column. */
export function cellsOf(rules: Rules, piece: Piece): Point[] {
  return orientationOf(rules, piece).cells.map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));
}

export function spawned(rules: Rules, shape: Shape): Piece {
  return { shape, turn: 0, x: Math.floor(rules.width / 2) + ROTATIONS[rules.rotation].spawnColumns[shape], y: 0 };
}

export function moved(piece: Piece, right: number, down: number): Piece {
  return { shape: piece.shape, turn: piece.turn, x: piece.x + right, y: piece.y + down };
}

export function rotated(rules: Rules, piece: Piece, way: 'clockwise' | 'counterClockwise'): Piece {
  const system = ROTATIONS[rules.rotation];
  const count = system.orientations[piece.shape].length;
  const { offset } = orientationOf(rules, piece);
  const turn = (piece.turn + system[way] + count) % count;
  return { shape: piece.shape, turn, x: piece.x + offset.x, y: piece.y + offset.y };
}
