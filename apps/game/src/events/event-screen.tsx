import { type Fixture, hasWindow, scheduleOf } from '@longbar/match';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { TabbedScreen } from '../ui/screen';
import { showsBracket } from './bracket-parts';
import { ExportDialog, type ExportProps } from './export-dialog';
import { FixtureDetails } from './fixture-details';
import { FixtureList } from './fixture-list';
import { describeTitle, matchesIn } from './names';
import { PagedBracket } from './paged-bracket';
import { PagedNames } from './paged-names';
import { Podium } from './podium';
import { linesOf } from './standings';
import type { WatchProps } from './watch-game';
import { WindowTab } from './window-tab';

interface Props extends WatchProps, ExportProps {
  own?: number;
  actions?: ReactNode;
  backLabel?: string;
  onBack(): void;
}

/** An event's podium, bracket, table and matches, while it runs or afterwards. */
export function EventScreen({
  event,
  room,
  open,
  own,
  actions,
  replayOf,
  borrowReplay,
  onWatch,
  ...screen
}: Props): ReactElement {
  const { t } = useTranslation();
  const [picked, setPicked] = useState<Fixture | 'export' | null>(null);
  const { standings, winners, finished } = scheduleOf(event);
  const close = (): void => setPicked(null);
  const window = hasWindow(event.plan) && { window: <WindowTab {...{ event, room, own, replayOf, onWatch }} /> };
  const ofMatches = {
    ...(showsBracket(event) && { bracket: <PagedBracket {...{ event, open, own }} onPick={setPicked} /> }),
    table: <PagedNames lines={linesOf(t, event, standings)} rows={9} own={own} />,
    matches: <FixtureList event={event} fixtures={matchesIn(event)} onPick={setPicked} />,
  };
  const tabs = { ...(event.plan.format !== 'qualifier' && ofMatches), ...window };
  const withPodium = { podium: <Podium standings={standings} className="fill" />, ...tabs };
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
      {picked === 'export' && <ExportDialog {...{ event, room, open, borrowReplay }} onClose={close} />}
      {picked && picked !== 'export' && (
        <FixtureDetails {...{ event, room, own, replayOf, onWatch }} fixture={picked} onClose={close} />
      )}
    </>
  );
}
