import type { ComponentProps, ReactElement } from 'react';
import { usePages, useRows } from '../ui/pages';
import { useNarrow, useServices } from '../ui/services';
import { Bracket } from './bracket';
import { bracketParts, partToShow } from './bracket-parts';
import styles from './paged-bracket.module.css';

/** A bracket in a menu, a part at a time. It opens at the next match of `own`. */
export function PagedBracket({ onPick, ...props }: Omit<ComponentProps<typeof Bracket>, 'part'>): ReactElement {
  const { sound } = useServices();
  // A match is as high as two rows of a list.
  const rows = Math.floor(useRows(9) / 2);
  const parts = bracketParts(props.event, useNarrow() ? { columns: 2, rows: 8 } : { columns: 3, rows });
  const { shown, pager } = usePages(parts, 1, partToShow(props.event, parts, props.own));
  const pick: typeof onPick = (fixture) => {
    sound.play('menu-choose');
    onPick?.(fixture);
  };
  return (
    <div className={`fill ${styles.paged}`}>
      {shown[0] && <Bracket {...props} part={shown[0]} onPick={pick} />}
      {pager}
    </div>
  );
}
