import {
  cellsOf,
  EMPTY,
  type Field,
  fits,
  isFull,
  moved,
  type Piece,
  PLAIN,
  PRESETS,
  ROTATIONS,
  rotated,
  SHAPES,
  type Shape,
  withPiece,
} from '@longbar/engine';
import { stackOf } from '../play/stack';
import { covers, type Exercise, practiceSetup, type Terms } from './exercise';
import { findInputs } from './find-inputs';
import { type Random, randomFrom } from './random';

const RULES = PRESETS.nes;

type Move = 'tuck' | 'spin';

/** Columns of three to six blocks, and a well at the right, so that no row is full. */
function surface(random: Random): number[] {
  let height = 3 + random(3);
  return Array.from({ length: RULES.width }, (_, x) => {
    height = Math.min(6, Math.max(3, height + random(3) - 1));
    return x === RULES.width - 1 ? 0 : height;
  });
}

/** A stack with room cut out for a piece, and for the straight fall to the place from which one move leads there. */
function carve(move: Move, random: Random): { field: Field; piece: Piece } {
  const heights = surface(random);
  const shape = SHAPES[random(SHAPES.length)] as Shape;
  const turn = random(ROTATIONS.nes.orientations[shape].length);
  const piece = { shape, turn, x: random(RULES.width - 1), y: RULES.height - 2 - random(4) };
  const back = random(2) === 0;
  const before =
    move === 'tuck' ? moved(piece, back ? -1 : 1, 0) : rotated(RULES, piece, back ? 'counterClockwise' : 'clockwise');
  const [room, shaft] = [cellsOf(RULES, piece), cellsOf(RULES, before)];
  const isCut = (x: number, y: number): boolean =>
    room.some((cell) => cell.x === x && cell.y === y) || shaft.some((cell) => cell.x === x && cell.y >= y);
  const field = Array.from({ length: RULES.height }, (_, y) =>
    heights.map((height, x) => (y >= RULES.height - height && !isCut(x, y) ? PLAIN : EMPTY)).join(''),
  );
  return { field, piece };
}

function hasLooseBlock(field: Field): boolean {
  const isEmpty = (x: number, y: number): boolean => field[y]?.[x] === EMPTY;
  return field.some((row, y) =>
    [...row].some((cell, x) => cell !== EMPTY && isEmpty(x, y + 1) && isEmpty(x - 1, y) && isEmpty(x + 1, y)),
  );
}

/** Whether the piece rests in a place that a plain fall cannot reach. For a spin, a shift must not reach it either. */
function needs(move: Move, field: Field, piece: Piece): boolean {
  const isFree = (right: number, down: number): boolean => fits(RULES, field, moved(piece, right, down));
  if (!isFree(0, 0) || isFree(0, 1) || isFree(0, -1)) return false;
  return (isFree(-1, 0) || isFree(1, 0)) === (move === 'tuck');
}

/** One piece, for a marked place. The figure is the positions solved in a row, of which `streak` came before this one. */
export function tucks(
  { move, level }: { move: Move | 'both'; level: number },
  terms: Terms,
  seed: string,
  streak: number,
): Exercise {
  const random = randomFrom(seed);
  const wanted = move === 'both' ? (random(2) === 0 ? 'tuck' : 'spin') : move;
  for (;;) {
    const { field, piece } = carve(wanted, random);
    if (!needs(wanted, field, piece) || hasLooseBlock(field) || withPiece(RULES, field, piece).some(isFull)) continue;
    const setup = practiceSetup(terms, level, seed, {
      field: stackOf(field),
      pieces: piece.shape,
    });
    const solution = findInputs(setup, piece);
    if (solution === null) continue;
    const target = cellsOf(RULES, piece);
    return {
      setup,
      target,
      solution,
      outcome({ game }) {
        if (game.phase.kind === 'falling') return null;
        return covers(game, target) ? { passed: true, figure: streak + 1 } : { passed: false, figure: null };
      },
    };
  }
}
