import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type PastGame, rivalriesOf } from '../storage/history';
import { describeGame, formatDate, formatNumber } from '../text/describe';
import { usePages } from '../ui/pages';
import { useServices } from '../ui/services';
import { RecordTable } from './record-table';

const TONES = { won: 'good', lost: 'fault', drawn: undefined, unknown: 'help' };

export function Matches(): ReactElement {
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

export function Opponents(): ReactElement {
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
