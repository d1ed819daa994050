import {
  type Fixture,
  formatResults,
  hasBracket,
  type Match,
  type RoomEvent,
  resultsOf,
  scheduleOf,
} from '@longbar/match';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { succeeded } from '../storage/file/retry';
import { Button } from '../ui/button';
import { Dialog, TabbedScreen } from '../ui/screen';
import { useServices } from '../ui/services';
import { FixtureDetails, type WatchProps } from './fixture-details';
import { FixtureList } from './fixture-list';
import { describeTitle, matchesIn } from './names';
import { PagedBracket } from './paged-bracket';
import { PagedNames } from './paged-names';
import { Podium } from './podium';
import { linesOf } from './standings';

interface Props extends WatchProps {
  event: RoomEvent;
  /** The id of the room that it was played in, and that room's open matches. */
  room: string;
  open?: readonly Match[];
  own?: number;
  actions?: ReactNode;
  backLabel?: string;
  onBack(): void;
}

/** An event's podium, bracket, table and matches, while it runs or afterwards. */
export function EventScreen({ event, room, open, own, actions, replayOf, onWatch, ...screen }: Props): ReactElement {
  const { t } = useTranslation();
  const [picked, setPicked] = useState<Fixture | 'export' | null>(null);
  const { standings, winners, finished } = scheduleOf(event);
  const close = (): void => setPicked(null);
  const tabs = {
    ...(hasBracket(event.plan.format) && { bracket: <PagedBracket {...{ event, open, own }} onPick={setPicked} /> }),
    table: <PagedNames lines={linesOf(t, event, standings)} rows={9} own={own} />,
    matches: <FixtureList event={event} fixtures={matchesIn(event)} onPick={setPicked} />,
  };
  const withPodium = { podium: <Podium standings={standings} />, ...tabs };
  return (
    <>
      <TabbedScreen<keyof typeof withPodium>
        {...screen}
        key={String(finished)}
        title={describeTitle(t, event)}
        tabs={winners.length > 0 ? withPodium : tabs}
        text={(tab) => t(`event.tabs.${tab}`)}
        actions={
          <>
            {actions}
            <Button onPress={() => setPicked('export')}>{t('event.export')}</Button>
          </>
        }
      />
      {picked === 'export' && <Export {...{ event, room, open }} onClose={close} />}
      {picked && picked !== 'export' && (
        <FixtureDetails {...{ event, room, own, replayOf, onWatch }} fixture={picked} onClose={close} />
      )}
    </>
  );
}

function Export({
  event,
  room,
  open,
  onClose,
}: Pick<Props, 'event' | 'room' | 'open'> & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { platform, notices } = useServices();
  const save = async (kind: 'table' | 'matches' | 'json'): Promise<void> => {
    const results = resultsOf(event, room, open);
    const { tableAsCsv, matchesAsCsv } = await import('./csv');
    const text = { table: tableAsCsv, matches: matchesAsCsv, json: formatResults }[kind](results);
    succeeded(await platform.saveFile(kind === 'json' ? 'longbar-results.json' : `longbar-${kind}.csv`, text), notices);
  };
  return (
    <Dialog title={t('event.export')} className="list" onBack={onClose} closeLabel={t('menu.done')}>
      {(['table', 'matches', 'json'] as const).map((kind) => (
        <Button key={kind} onPress={() => save(kind)}>
          {t(`event.exports.${kind}`)}
        </Button>
      ))}
    </Dialog>
  );
}
