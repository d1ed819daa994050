import { cellsOf, EMPTY, type Game, type Piece } from '@longbar/engine';
import type { ReactElement } from 'react';
import { drawField } from '../board/draw/block';
import { CELL, type Context2D, fill } from '../board/draw/canvas';
import { BLACK, WHITE } from '../board/draw/palette';
import { Picture } from '../board/live';
import { PLACEMENT_COLOURS } from '../play/placement-picture';
import { useDisplay } from '../ui/services';
import { aftermathOf, type Candidate } from './candidates';

const NEXT_COLOUR = '#3cbcfc';
const SMALL_BLOCK = '#686878';
const FULL_ROW = 'rgb(255 255 255 / 35%)';

interface Props {
  game: Game;
  /** Left out while the piece is not judged yet. */
  shown?: Candidate;
  /** The placement that was played, to be outlined beside another. */
  played?: Candidate;
  /** The side of a cell. */
  cell: number;
  label?: string;
}

function colourOf({ isPlayed, isPoor }: Candidate): string {
  return PLACEMENT_COLOURS[isPoor ? 'poor' : isPlayed ? 'plain' : 'good'];
}

/** The stack that a piece came to, with one placement of it and the place of the next piece. */
export function Board({ game, shown, played, cell, label }: Props): ReactElement {
  const { patterns } = useDisplay();
  const { field, level, setup } = game;
  const { rules } = setup;
  const size = { width: rules.width * cell, height: rules.height * cell };
  // A small board has plain blocks, among which a coloured piece can still be seen.
  const isLarge = cell >= CELL;
  const side = isLarge ? cell - 1 : cell;
  const draw = (context: Context2D): void => {
    const square = (colour: string, { x, y }: Pick<Piece, 'x' | 'y'>, inset = 0): void =>
      fill(context, colour, x * cell + inset, y * cell + inset, side - 2 * inset, side - 2 * inset);
    fill(context, BLACK, 0, 0, size.width, size.height);
    if (isLarge) drawField(context, { rules, level, patterns }, field, cell);
    else
      for (const [y, row] of field.entries())
        for (const [x, mark] of [...row].entries()) if (mark !== EMPTY) square(SMALL_BLOCK, { x, y });
    if (!shown) return;
    const { fullRows, nextCells } = aftermathOf(game, shown);
    for (const y of fullRows) fill(context, FULL_ROW, 0, y * cell, size.width, cell);
    if (played && played !== shown)
      for (const at of cellsOf(rules, played.piece)) {
        square(colourOf(played), at);
        square(BLACK, at, 2);
      }
    for (const at of nextCells) square(NEXT_COLOUR, at, isLarge ? cell >> 2 : 0);
    for (const at of cellsOf(rules, shown.piece)) {
      if (isLarge) square(WHITE, at);
      square(colourOf(shown), at, Number(isLarge));
    }
  };
  return <Picture {...size} label={label} draw={draw} />;
}
