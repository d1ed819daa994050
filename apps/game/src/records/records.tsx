import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type PastGame, rivalriesOf } from '../storage/history';
import { type Category, sameCategory, tableOf } from '../storage/scores';
import { describeCustomRules, describeGame, describeRules, formatDate, formatNumber } from '../text/describe';
import { Choice } from '../ui/choice';
import { usePages } from '../ui/pages';
import { TabbedScreen } from '../ui/screen';
import { useServices, useSettings } from '../ui/services';

type Heading =
  'rank' | 'name' | 'score' | 'lines' | 'level' | 'date' | 'opponent' | 'result' | 'won' | 'lost' | 'drawn';

interface Props<Row> {
  rows: readonly Row[];
  keyOf(row: Row): string;
  columns: Partial<Record<Heading, (row: Row, index: number) => ReactNode>>;
  /** Shown in place of a table with no rows. */
  empty: string;
}

function RecordTable<Row>({ rows, keyOf, columns, empty }: Props<Row>): ReactElement {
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

function HighScores(): ReactElement {
  const { t } = useTranslation();
  const all = useStore(useServices().scores.store).scores;
  const [{ solo }] = useSettings();
  const categories = [solo, ...all.map(({ setup }) => setup)].filter(
    (category, index, list) => list.findIndex((other) => sameCategory(other, category)) === index,
  );
  const [category, setCategory] = useState<Category>(solo);
  return (
    <>
      <Choice<Category>
        label={t('records.table')}
        value={category}
        values={categories}
        text={(each) => `${describeRules(t, each)} · ${t('stage.mode', { mode: each.mode })}`}
        onChange={setCategory}
      />
      <p className="note">{describeCustomRules(t, category.rules)}</p>
      <RecordTable
        rows={tableOf(all, category)}
        keyOf={({ id }) => id}
        empty={t('records.noScores')}
        columns={{
          rank: (_, index) => index + 1,
          name: ({ name }) => <bdi>{name}</bdi>,
          score: ({ score }) => formatNumber(score),
          lines: ({ lines }) => formatNumber(lines),
          level: ({ setup, level }) => (level === setup.level ? level : `${setup.level}-${level}`),
          date: ({ date }) => formatDate(date),
        }}
      />
    </>
  );
}

const TONES = { won: 'good', lost: 'fault', drawn: undefined, unknown: 'help' };

function Matches(): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(useStore(useServices().history.store).games, 5);
  const remarkOn = ({ reason }: PastGame): string =>
    reason === 'host-left' || reason === 'left' || reason === 'conceded' ? t(`records.remarks.${reason}`) : '';
  return (
    <>
      <RecordTable
        rows={shown}
        keyOf={({ id }) => id}
        empty={t('records.noMatches')}
        columns={{
          opponent: ({ opponent, setup, attacks }) => (
            <>
              <bdi>{opponent}</bdi>
              <p className="note">{describeGame(t, setup) + (attacks ? ` · ${t('options.attacks')}` : '')}</p>
            </>
          ),
          result: (game) => (
            <>
              <span className={TONES[game.outcome]}>{t(`records.outcomes.${game.outcome}`)}</span>
              <p className="note">{remarkOn(game)}</p>
            </>
          ),
          score: ({ scores }) => scores.map((score) => formatNumber(score)).join(' : '),
          date: ({ date }) => formatDate(date),
        }}
      />
      {pager}
    </>
  );
}

function Opponents(): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(rivalriesOf(useStore(useServices().history.store).games), 9);
  return (
    <>
      <RecordTable
        rows={shown}
        keyOf={({ opponent }) => opponent}
        empty={t('records.noMatches')}
        columns={{
          opponent: ({ opponent }) => <bdi>{opponent}</bdi>,
          won: ({ won }) => won,
          lost: ({ lost }) => lost,
          drawn: ({ drawn }) => drawn,
        }}
      />
      {pager}
    </>
  );
}

const TABS = { scores: HighScores, matches: Matches, opponents: Opponents };

export function Records({ onBack }: { onBack(): void }): ReactElement {
  const { t } = useTranslation();
  return (
    <TabbedScreen title={t('home.records')} onBack={onBack} tabs={TABS} text={(tab) => t(`records.tabs.${tab}`)} />
  );
}
