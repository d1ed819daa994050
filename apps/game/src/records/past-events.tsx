import { scheduleOf } from '@longbar/match';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MatchRow } from '../events/fixture-list';
import { describeTitle } from '../events/names';
import type { PastEvent } from '../storage/events';
import { formatDate } from '../text/describe';
import { usePages } from '../ui/pages';
import { useServices } from '../ui/services';

export function idOf({ room, event }: PastEvent): string {
  return `${room}-event-${event.id}`;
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
          {scheduleOf(past.event).standings[0]?.name}
        </MatchRow>
      ))}
      {pager}
    </div>
  );
}
