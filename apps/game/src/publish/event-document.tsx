import { type Fixture, hasResults, hasWindow, isQualifying, type RoomEvent, scheduleOf } from '@longbar/match';
import { PAGE_EVENT } from '@longbar/platform';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bracket } from '../events/bracket';
import { bracketParts } from '../events/bracket-parts';
import { describeStage, describeTitle, describeWin, matchesIn } from '../events/names';
import { Podium } from '../events/podium';
import { linesOf, linesOfRace } from '../events/standings';
import { formatDate } from '../text/describe';
import styles from './event-document.module.css';
import { PageDocument } from './page-document';
import { type PageReplays, stoppedSeries } from './page-replays';
import { DuelTable, RankedTable, ReplaysContext, WatchButton, WindowTable } from './result-tables';

/** What fits on a sheet of paper. */
const PART = { columns: 6, rows: 16 };

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function FixtureTable({ event, fixture }: { event: RoomEvent; fixture: Fixture }): ReactElement {
  const { t } = useTranslation();
  if (fixture.kind === 'duel') return <DuelTable event={event} fixture={fixture} />;
  const race = fixture.result;
  if (!race) return <p className="help">{t('page.notPlayed')}</p>;
  return (
    <div>
      <RankedTable
        lines={linesOfRace(t, event, race)}
        heading={t(event.mode === 'A' ? 'stage.score' : 'stage.time')}
        extra={({ id, name }) => <WatchButton game={{ round: race.round, racer: id }} of={name} />}
      />
      {race.ruling === 'corrected' && <p className="help">{t('event.corrected')}</p>}
    </div>
  );
}

/** Under a heading for each stage. In winner stays each match is a stage, and needs none. */
function Matches({ event, fixtures }: { event: RoomEvent; fixtures: readonly Fixture[] }): ReactElement[] {
  const { t } = useTranslation();
  const stages = new Map<string, Fixture[]>();
  for (const fixture of fixtures) {
    const stage = event.plan.format === 'winner-stays' ? '' : describeStage(t, event, fixture);
    stages.set(stage, [...(stages.get(stage) ?? []), fixture]);
  }
  return [...stages].map(([stage, its]) => (
    <div key={stage} className={styles.stage}>
      {stage && <h3>{stage}</h3>}
      {its.map((fixture) => (
        <FixtureTable key={fixture.key} event={event} fixture={fixture} />
      ))}
    </div>
  ));
}

/** An event as a web page. All but the replays can be read with no script. */
export function EventDocument({
  room,
  event,
  replays,
}: {
  room: string;
  event: RoomEvent;
  replays: PageReplays;
}): ReactElement {
  const { t } = useTranslation();
  const { standings, winners, finished } = scheduleOf(event);
  const title = describeTitle(t, event);
  const parts = bracketParts(event, PART);
  const all = matchesIn(event);
  const qualifier = all.find(({ key }) => key === 'qualifier');
  const isDue = ({ players }: Fixture): boolean => !finished && !players.some((id) => id === null);
  const matches = all.filter((each) => each.stage > 0 && (each.result || stoppedSeries(event, each) || isDue(each)));
  const names = winners.map(({ name }) => name);
  const [firstDate] = [...replays.values()].map(({ date }) => date).sort();
  const facts = [
    firstDate && formatDate(firstDate),
    event.plan.title && standings.length > 0 && t(`formats.${event.plan.format}.name`),
    standings.length > 0 && t('page.players', { players: standings.length }),
    finished ? describeWin(t, names) : t(hasResults(event) ? 'page.running' : 'records.noMatches'),
  ];
  return (
    <PageDocument
      kind="event"
      title={title}
      head={<meta name={PAGE_EVENT} content={hasResults(event) ? `${room}-${event.id}` : ''} />}
    >
      <ReplaysContext value={replays}>
        <main className={styles.event}>
          <header>
            <h1>
              <bdi>{title}</bdi>
            </h1>
            <p className="help">{facts.filter(Boolean).join(' · ')}</p>
            {winners.length > 0 && <Podium standings={standings} />}
          </header>
          {parts.length > 0 && (
            <Section title={t('event.tabs.bracket')}>
              {parts.map((part) => (
                // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which keys must be able to do too.
                <div key={part.matches.at(-1)?.fixture.key} className={styles.bracket} tabIndex={0}>
                  <Bracket event={event} part={part} />
                </div>
              ))}
            </Section>
          )}
          {standings.length > 0 && event.plan.format !== 'qualifier' && !isQualifying(event) && (
            <Section title={t('event.tabs.table')}>
              <RankedTable lines={linesOf(t, event, standings)} heading={t('page.columns.result')} />
            </Section>
          )}
          {hasWindow(event.plan) && standings.length > 0 && (
            <Section title={t('event.stages.qualifier')}>
              <WindowTable event={event} />
            </Section>
          )}
          {qualifier && (
            <Section title={t('event.stages.qualifier')}>
              <FixtureTable event={event} fixture={qualifier} />
            </Section>
          )}
          {matches.length > 0 && (
            <Section title={t('event.tabs.matches')}>
              <Matches event={event} fixtures={matches} />
            </Section>
          )}
        </main>
      </ReplaysContext>
      <dialog aria-label={t('page.replay')}>
        <div />
        <form method="dialog">
          <button type="submit">{t('menu.back')}</button>
        </form>
      </dialog>
    </PageDocument>
  );
}
