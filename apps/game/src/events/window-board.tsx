import type { ReactElement } from 'react';
import { formatNumber } from '../text/describe';
import styles from './window-board.module.css';
import type { WindowLine } from './window-lines';

interface Props {
  /** From `linesOfWindow`, or a page of them. */
  lines: readonly WindowLine[];
  /** The rows in each column. By default there is one column. */
  rows?: number;
  /** The entrant whose line is marked. */
  own?: number;
}

/** The ranking of a qualifying window, with each running game's score, and a rule where the cut falls. */
export function WindowBoard({ lines, rows = lines.length, own }: Props): ReactElement {
  return (
    <ol className={styles.board} style={{ gridTemplateRows: `repeat(${Math.min(rows, lines.length)}, auto)` }}>
      {lines.map(({ id, place, name, value, running, isOut }) => (
        <li key={id} data-own={id === own} data-out={isOut}>
          <span className={styles.place}>{place}</span>
          <bdi>{name}</bdi>
          {running !== null && <span className={styles.running}>{formatNumber(running)}</span>}
          <span className={styles.score}>{value}</span>
        </li>
      ))}
    </ol>
  );
}
