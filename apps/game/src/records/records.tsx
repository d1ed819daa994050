import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EventScreen } from '../events/event-screen';
import { type PastGame, rivalriesOf } from '../storage/history';
import { describeGame, formatDate, formatNumber } from '../text/describe';
import { usePages } from '../ui/pages';
import { TabbedScreen } from '../ui/screen';
import { useServices } from '../ui/services';
import { HighScores, type HighScoresProps } from './high-scores';
import { idOf, PastEvents } from './past-events';
import styles from './records.module.css';

type Heading = 'score' | 'opponent' | 'result' | 'won' | 'lost' | 'drawn';

interface Props<Row> {
  rows: readonly Row[];
  keyOf(row: Row): string;
  columns: Partial<Record<Heading, (row: Row) => ReactNode>>;
  /** A second line, across the whole row. */
  detail?(row: Row): string;
  /** Shown in place of a table with no rows. */
  empty: string;
}

function RecordTable<Row>({ rows, keyOf, columns, detail, empty }: Props<Row>): ReactElement {
  const { t } = useTranslation();
  const headings = Object.keys(columns) as Heading[];
  if (rows.length === 0) return <p className="help empty">{empty}</p>;
  return (
    <table className={styles.records}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" data-column={heading}>
              {t(`records.headings.${heading}`)}
            </th>
          ))}
        </tr>
      </thead>
      {rows.map((row) => (
        <tbody key={keyOf(row)}>
          <tr>
            {headings.map((heading) => (
              <td key={heading} data-column={heading}>
                {columns[heading]?.(row)}
              </td>
            ))}
          </tr>
          {detail && (
            <tr>
              <td className="note" colSpan={headings.length} data-column="detail">
                {detail(row)}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

const TONES = { won: 'good', lost: 'fault', drawn: undefined, unknown: 'help' };

function Matches(): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(useStore(useServices().history.store).games, 5);
  const remarkOn = ({ reason, outcome }: PastGame): string => {
    if (reason === 'host-left') return t('records.remarks.host-left');
    if (outcome === 'unknown' || (reason !== 'left' && reason !== 'conceded')) return '';
    return t(`records.remarks.${outcome === 'won' ? 'opponent' : 'own'}.${reason}`);
  };
  return (
    <>
      <RecordTable
        rows={shown}
        keyOf={({ id }) => id}
        empty={t('records.noMatches')}
        columns={{
          opponent: ({ opponent }) => <bdi>{opponent}</bdi>,
          result: (game) => (
            <>
              <span className={TONES[game.outcome]}>{t(`records.outcomes.${game.outcome}`)}</span>{' '}
              <span className="note">{remarkOn(game)}</span>
            </>
          ),
          score: ({ scores }) => scores.map((score) => formatNumber(score)).join(' : '),
        }}
        detail={({ date, setup, attacks }) =>
          [formatDate(date), describeGame(t, setup), attacks && t('options.attacks')].filter(Boolean).join(' · ')
        }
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
        keyOf={({ key }) => key}
        empty={t('records.noMatches')}
        columns={{
          opponent: ({ opponent }) => <bdi>{opponent}</bdi>,
          won: ({ won }) => formatNumber(won),
          lost: ({ lost }) => formatNumber(lost),
          drawn: ({ drawn }) => formatNumber(drawn),
        }}
      />
      {pager}
    </>
  );
}

export function Records({ onBack, ...scores }: HighScoresProps & { onBack(): void }): ReactElement {
  const { t } = useTranslation();
  const { events } = useServices();
  const [past, setPast] = useState(() => events.value.events.find((each) => idOf(each) === scores.watched));
  const [cameFromEvent, setCameFromEvent] = useState(past !== undefined);
  if (past) {
    const close = (): void => {
      setPast(undefined);
      setCameFromEvent(true);
    };
    return <EventScreen {...past} onBack={close} onWatch={(replay) => scores.onWatch(replay, idOf(past))} />;
  }
  return (
    <TabbedScreen
      title={t('home.records')}
      onBack={onBack}
      tabs={{
        scores: <HighScores {...scores} />,
        matches: <Matches />,
        opponents: <Opponents />,
        events: <PastEvents onPick={setPast} />,
      }}
      first={cameFromEvent ? 'events' : undefined}
      focusInside={scores.watched !== undefined && !cameFromEvent}
      text={(tab) => t(`records.tabs.${tab}`)}
    />
  );
}
