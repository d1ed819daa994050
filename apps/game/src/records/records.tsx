import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EventScreen } from '../events/event-screen';
import { rivalriesOf } from '../storage/history';
import { formatNumber } from '../text/describe';
import { usePages } from '../ui/pages';
import { TabbedScreen } from '../ui/screen';
import { useServices } from '../ui/services';
import { HighScores, type HighScoresProps } from './high-scores';
import { idOf, PastEvents } from './past-events';
import styles from './records.module.css';

const COUNTS = ['won', 'lost', 'drawn'] as const;

function Opponents(): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(rivalriesOf(useStore(useServices().history.store).games), 9);
  if (shown.length === 0) return <p className="help empty">{t('records.noMatches')}</p>;
  return (
    <>
      <table className={styles.records}>
        <thead>
          <tr>
            {(['opponent', ...COUNTS] as const).map((heading) => (
              <th key={heading} scope="col" data-column={heading}>
                {t(`records.headings.${heading}`)}
              </th>
            ))}
          </tr>
        </thead>
        {shown.map((rivalry) => (
          <tbody key={rivalry.key}>
            <tr>
              <td data-column="opponent">
                <bdi>{rivalry.opponent}</bdi>
              </td>
              {COUNTS.map((count) => (
                <td key={count} data-column={count}>
                  {formatNumber(rivalry[count])}
                </td>
              ))}
            </tr>
          </tbody>
        ))}
      </table>
      {pager}
    </>
  );
}

interface Props extends HighScoresProps {
  /** The tab of replays, which is another feature's, and whether it is the one to open. */
  replays: ReactElement;
  atReplays?: boolean;
  actions: ReactNode;
  onBack(): void;
}

export function Records({ replays, atReplays, actions, onBack, ...scores }: Props): ReactElement {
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
      actions={actions}
      tabs={{
        scores: <HighScores {...scores} />,
        replays,
        opponents: <Opponents />,
        events: <PastEvents onPick={setPast} />,
      }}
      first={cameFromEvent ? 'events' : atReplays ? 'replays' : undefined}
      focusInside={(atReplays || scores.watched !== undefined) && !cameFromEvent}
      text={(tab) => t(`records.tabs.${tab}`)}
    />
  );
}
