import type { Moment, Review } from '@longbar/bot';
import type { ReactElement } from 'react';
import { type Context2D, fill } from '../board/draw/canvas';
import { WHITE } from '../board/draw/palette';
import { Picture } from '../board/live';
import type { Size } from '../board/scale';
import { useAdjust } from '../ui/choice';
import styles from './review.module.css';

export const MARKS = {
  health: '#0058f8',
  four: '#58d854',
  drought: '#b048f8',
  transition: '#3cbcfc',
  worst: '#f83800',
  won: '#f8d878',
};
/** The pixel rows above the health curve, for the worst moments, and below it, for clears and droughts. */
const [ABOVE, BELOW] = [5, 6];

interface Props extends Size {
  review: Review;
  /** The number of pieces in the longest game, so that the lanes of a match line up. */
  pieces: number;
  /** The selected piece, and whether it is this player's. */
  chosen: number;
  isChosen: boolean;
  wonAt: number | null;
  label: string;
  onChoose(piece: number): void;
}

function drawLane(context: Context2D, { review, pieces, chosen, isChosen, wonAt, width, height }: Props): void {
  const step = width / pieces;
  const xOf = (piece: number): number => Math.min(width - 2, Math.max(1, Math.floor((piece - 0.5) * step)));
  const span = ({ piece }: Moment, colour: string, y: number, tall: number): void => {
    const left = Math.floor((piece - 1) * step);
    fill(context, colour, left, y, Math.max(1, Math.floor(piece * step) - left), tall);
  };
  const [floor, room] = [height - BELOW, height - BELOW - ABOVE];
  context.clearRect(0, 0, width, height);
  fill(context, '#181820', 0, ABOVE, width, room);
  for (const moment of review.moments) {
    const tall = Math.round(moment.health * room);
    span(moment, MARKS.health, floor - tall, tall);
    if (moment.inDrought) span(moment, MARKS.drought, height - 2, 2);
  }
  for (const { piece, lines, isTransition } of review.moments) {
    if (lines === 4) fill(context, MARKS.four, xOf(piece), floor + 1, 2, 3);
    if (isTransition) fill(context, MARKS.transition, xOf(piece), 0, 1, height);
  }
  for (const { piece } of review.worst) fill(context, MARKS.worst, xOf(piece) - 1, 0, 3, ABOVE - 1);
  if (wonAt !== null) fill(context, MARKS.won, xOf(wonAt) - 1, ABOVE, 3, room);
  for (let y = 0; y < height; y += isChosen ? 1 : 2) fill(context, WHITE, xOf(chosen), y);
}

/** One game from its first piece to its last. A click chooses a piece, and left and right step through them. */
export function Lane(props: Props): ReactElement {
  const { review, pieces, chosen, label, onChoose, width, height } = props;
  const choose = (piece: number): void => onChoose(Math.max(1, Math.min(review.moments.length, piece)));
  const ref = useAdjust<HTMLButtonElement>((by) => choose(chosen + by));
  return (
    <button
      ref={ref}
      type="button"
      className={styles.lane}
      aria-label={label}
      onClick={({ currentTarget, clientX, detail }) => {
        const { left, width: shown } = (currentTarget.firstElementChild as Element).getBoundingClientRect();
        const at = (pieces * (clientX - left)) / shown;
        // One pixel may cover two pieces, so a click near one of the worst moments selects that moment.
        const near = review.worst.find(({ piece }) => Math.abs(piece - 0.5 - at) * (width / pieces) <= 3);
        currentTarget.focus();
        choose(detail === 0 ? chosen : (near?.piece ?? Math.ceil(at)));
      }}
    >
      <Picture width={width} height={height} draw={(context) => drawLane(context, props)} />
    </button>
  );
}
