import type { ReactElement } from 'react';
import { usePages, useRows } from '../ui/pages';
import { useNarrow } from '../ui/services';
import { type Line, NameList } from './standings';

interface Props {
  lines: readonly Line[];
  /** The rows in each of a page's two columns. A narrow screen has one column of twice as many. */
  rows: number;
  /** There is room for only one column. */
  single?: boolean;
  /** The list opens at this line, and marks it. */
  own?: number;
}

export function PagedNames({ lines, rows: least, single, own }: Props): ReactElement {
  const rows = useRows(least);
  const { shown, pager } = usePages(
    lines,
    single ? rows : 2 * rows,
    lines.findIndex(({ id }) => id === own),
  );
  return (
    <>
      <NameList lines={shown} rows={useNarrow() ? 2 * rows : rows} own={own} />
      {pager}
    </>
  );
}
