import { type Schedule, scheduleOf } from '@longbar/match';
import { useStore } from '@nanostores/react';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MatchRow } from '../events/fixture-list';
import { describeTitle } from '../events/names';
import type { PastEvent } from '../storage/events';
import { describeSome, formatDate } from '../text/describe';
import { usePages } from '../ui/pages';
import { useServices } from '../ui/services';

export function idOf({ room, event }: PastEvent): string {
  return `${room}-event-${event.id}`;
}

function describeOutcome(t: TFunction, { finished, winners }: Schedule): string {
  const names = describeSome(
    winners.map(({ name }) => name),
    2,
    ', ',
  );
  return names || t(finished ? 'verdict.noWinner' : 'records.outcomes.unknown');
}

export function PastEvents({ onPick }: { onPick(past: PastEvent): void }): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(useStore(useServices().events.store).events, 8);
  return (
    <div>
      {shown.length === 0 && <p className="help empty">{t('records.noEvents')}</p>}
      {shown.map((past) => (
        <MatchRow
          key={idOf(past)}
          stage={formatDate(past.date)}
          who={describeTitle(t, past.event)}
          onPress={() => onPick(past)}
        >
          {describeOutcome(t, scheduleOf(past.event))}
        </MatchRow>
      ))}
      {pager}
    </div>
  );
}
