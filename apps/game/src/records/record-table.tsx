import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

type Heading =
  'rank' | 'name' | 'score' | 'lines' | 'level' | 'date' | 'opponent' | 'result' | 'won' | 'lost' | 'drawn';

interface Props<Row> {
  rows: readonly Row[];
  keyOf(row: Row): string;
  columns: Partial<Record<Heading, (row: Row, index: number) => ReactNode>>;
  /** Shown in place of a table with no rows. */
  empty: string;
}

export function RecordTable<Row>({ rows, keyOf, columns, empty }: Props<Row>): ReactElement {
  const { t } = useTranslation();
  const headings = Object.keys(columns) as Heading[];
  if (rows.length === 0) return <p className="help empty">{empty}</p>;
  return (
    <table className="records">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" data-column={heading}>
              {t(`records.headings.${heading}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf(row)}>
            {headings.map((heading) => (
              <td key={heading} data-column={heading}>
                {columns[heading]?.(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
