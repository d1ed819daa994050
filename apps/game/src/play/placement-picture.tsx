import { cellsOf, type Game, type Piece } from '@longbar/engine';
import type { ReactElement } from 'react';
import { drawField } from '../board/draw/block';
import { type Context2D, fill } from '../board/draw/canvas';
import { BLACK } from '../board/draw/palette';
import { Picture } from '../board/live';
import styles from './judgement.module.css';

export const PLACEMENT_COLOURS = { poor: '#f83800', good: '#58d854', plain: '#f8d878' };

interface Props {
  game: Game;
  piece: Piece;
  tone: keyof typeof PLACEMENT_COLOURS;
  caption: string;
  /** The side of a cell. */
  cell: number;
}

/** A piece where it landed, on a stack that is dimmed so that the piece stands out. */
export function PlacementPicture({ game: { setup, field, level }, piece, tone, caption, cell }: Props): ReactElement {
  const { rules } = setup;
  const size = { width: rules.width * cell, height: rules.height * cell };
  const draw = (context: Context2D): void => {
    fill(context, BLACK, 0, 0, size.width, size.height);
    drawField(context, { rules, level, patterns: false }, field, cell);
    fill(context, 'rgb(0 0 0 / 55%)', 0, 0, size.width, size.height);
    for (const { x, y } of cellsOf(rules, piece))
      fill(context, PLACEMENT_COLOURS[tone], x * cell, y * cell, cell - 1, cell - 1);
  };
  return (
    <figure className={styles.placement} data-tone={tone} style={{ width: size.width + 2 }}>
      <figcaption className="note">
        <bdi>{caption}</bdi>
      </figcaption>
      <Picture {...size} label={caption} draw={draw} />
    </figure>
  );
}
