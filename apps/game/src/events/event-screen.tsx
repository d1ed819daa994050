import { type Fixture, formatResults, type Replay, type RoomEvent, resultsOf, scheduleOf } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { roundPrefix } from '../storage/events';
import { succeeded } from '../storage/file/retry';
import { formatNumber } from '../text/describe';
import { Button } from '../ui/button';
import { usePages } from '../ui/pages';
import { Dialog, TabbedScreen } from '../ui/screen';
import { useServices } from '../ui/services';
import { FixtureList } from './fixture-list';
import styles from './fixture-list.module.css';
import { describeFixture, describeStage, describeTitle, matchesIn } from './names';
import { PagedNames } from './paged-names';
import { hasPodium, Podium } from './podium';
import { linesOf, linesOfRace } from './standings';

interface Props {
  event: RoomEvent;
  /** The id of the room that it was played in. */
  room: string;
  own?: number;
  actions?: ReactNode;
  backLabel?: string;
  onBack(): void;
  /** Without `onWatch`, a match does not offer its replays. */
  onWatch?(replay: Replay): void;
}

/** An event's podium, table and matches, while it runs or afterwards. */
export function EventScreen({ event, room, own, actions, onWatch, ...screen }: Props): ReactElement {
  const { t } = useTranslation();
  const [open, setOpen] = useState<Fixture | 'export' | null>(null);
  const { standings, finished } = scheduleOf(event);
  const close = (): void => setOpen(null);
  const tabs = {
    table: <PagedNames lines={linesOf(t, event, standings)} rows={9} own={own} />,
    matches: <FixtureList event={event} fixtures={matchesIn(event)} onPick={setOpen} />,
  };
  const withPodium = { podium: <Podium standings={standings} />, ...tabs };
  return (
    <>
      <TabbedScreen<keyof typeof withPodium>
        {...screen}
        key={String(finished)}
        title={describeTitle(t, event)}
        tabs={hasPodium({ finished, standings }) ? withPodium : tabs}
        text={(tab) => t(`event.tabs.${tab}`)}
        actions={
          <>
            {actions}
            <Button onPress={() => setOpen('export')}>{t('event.export')}</Button>
          </>
        }
      />
      {open === 'export' && <Export event={event} onClose={close} />}
      {open && open !== 'export' && (
        <FixtureDetails {...{ event, room, own, onWatch }} fixture={open} onClose={close} />
      )}
    </>
  );
}

function Export({ event, onClose }: { event: RoomEvent; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { platform, notices } = useServices();
  const save = async (kind: 'table' | 'matches' | 'json'): Promise<void> => {
    const results = resultsOf(event);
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

function FixtureDetails({
  event,
  room,
  own,
  fixture,
  onWatch,
  onClose,
}: Pick<Props, 'event' | 'room' | 'own' | 'onWatch'> & { fixture: Fixture; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { replays } = useServices();
  const index = useStore(replays.index.store).replays;
  const rounds = !fixture.result ? [] : fixture.kind === 'race' ? [fixture.result.round] : fixture.result.rounds;
  const entries = rounds.flatMap((round) =>
    index
      .filter(({ id }) => onWatch && id.startsWith(roundPrefix(room, round)))
      .sort((a, b) => (b.players[0]?.score ?? 0) - (a.players[0]?.score ?? 0)),
  );
  const { shown, pager } = usePages(entries, 7);
  const { who, outcome } = describeFixture(t, event, fixture);
  const race = fixture.kind === 'race' && entries.length < fixture.players.length && fixture.result;
  return (
    <Dialog title={describeStage(t, event, fixture)} className="wide" onBack={onClose} closeLabel={t('menu.back')}>
      {race ? (
        <PagedNames lines={linesOfRace(t, event, race)} rows={entries.length > 0 ? 5 : 8} own={own} />
      ) : (
        <p>{`${who} ${outcome && `· ${outcome}`}`}</p>
      )}
      {fixture.result?.ruling === 'corrected' && <p className="help">{t('event.corrected')}</p>}
      {shown.map(({ id, players }) => (
        <Button
          key={id}
          className={`row ${styles.fixture}`}
          onPress={async () => {
            const replay = await replays.load(id);
            if (replay) onWatch?.(replay);
          }}
        >
          <bdi>{players.map(({ name, score }) => `${name} ${formatNumber(score)}`).join(' : ')}</bdi>
          <span className="value">{t('replays.watch')}</span>
        </Button>
      ))}
      {pager}
    </Dialog>
  );
}
