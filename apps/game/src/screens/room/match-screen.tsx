import type { ClientState, Table } from '@longbar/match';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hands } from '../../input/steering';
import { Dialog } from '../../menu/screen';
import { outcomeOf } from '../../play/outcome';
import { ControlHints } from '../../stage/control-hints';
import { MatchStage } from '../../stage/match-stage';
import { describeFarewell } from './farewell';
import { MatchMenu } from './match-menu';
import { useMatchSounds } from './match-sounds';
import type { RoomProps } from './place-buttons';
import { Result } from './result';
import { Ribbon } from './ribbon';
import { Queue } from './room-facts';
import { useSteering } from './use-steering';
import { WellBanner } from './well-banner';

/** The verdict stands over the wells for this long before the figures cover them. */
const RESULT_AFTER = 1500;

interface Props extends RoomProps {
  state: ClientState;
  table: Table;
  /** Another menu is open over this screen. */
  busy: boolean;
  onLeave(): void;
  onLobby(): void;
}

export function MatchScreen({ party, state, visit, table, busy, onLeave, onLobby }: Props): ReactElement {
  const { t } = useTranslation();
  const { room } = visit;
  const { phase } = room;
  const { rules } = table.round.players[0].setup;
  const feeds = party.feedsOf(table);
  const live = useSyncExternalStore(feeds[table.own?.seat ?? 0].subscribe, () => table.isLive);
  const gone = state.kind === 'gone' ? state.farewell : null;
  const finishing = live && gone?.reason === 'closed';
  const pause = phase.kind === 'playing' && !gone ? phase.pause : null;
  /** Which of the people at this machine has asked for the menu. */
  const [asker, setAsker] = useState<Hands | null>(null);
  const [resultDue, setResultDue] = useState(false);
  const decided = phase.kind === 'result';
  useEffect(() => {
    const timer = decided ? setTimeout(() => setResultDue(true), RESULT_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [decided]);
  useMatchSounds(party, visit, !gone || finishing);

  const onPause = (person: Hands): void => {
    const client = party.people.find(({ hands }) => hands === person)?.client;
    const theirs = client?.state.visit?.table;
    const seat = theirs?.isLive ? theirs.own?.seat : undefined;
    const mayPause =
      state.kind === 'present' &&
      phase.kind === 'playing' &&
      !pause &&
      seat !== undefined &&
      phase.pausesLeft[seat] > 0;
    if (decided) setResultDue(true);
    else if (asker) setAsker(null);
    else if (mayPause) client?.send({ type: 'pause', round: table.round.id });
    else setAsker(person);
  };

  let dialog: ReactElement | null = null;
  if (phase.kind === 'result') {
    const props = { party, visit, table, gone, onLeave, onLobby };
    if (resultDue) dialog = <Result {...props} verdict={phase.verdict} />;
  } else if (gone && !finishing) {
    dialog = (
      <Dialog title={t('room.over')} onBack={onLeave} closeLabel={t('menu.back')} wary>
        <p role="alert">{describeFarewell(t, gone)}</p>
        {outcomeOf(state, false)?.outcome === 'won' && <p className="good">{t('match.wonByHostLeaving')}</p>}
      </Dialog>
    );
  } else if (asker !== null || (table.own && pause?.count === null)) {
    dialog = (
      <MatchMenu
        party={party}
        visit={visit}
        pause={pause}
        asker={asker}
        onClose={() => setAsker(null)}
        onLeave={onLeave}
      />
    );
  }

  const people = party.people.map(({ hands }) => hands);
  // While one of two people at this machine is in the menu, the other's game goes on, and needs its controls.
  const onlyAsker = asker !== null && !pause && !decided && !busy;
  useSteering(party, onlyAsker ? asker : dialog || busy ? 'everyone' : null, onPause);
  const [hands] = people;
  return (
    <>
      <MatchStage
        table={table}
        feeds={feeds}
        wins={phase.kind === 'result' ? phase.verdict.wins : room.wins}
        hidden={(phase.kind === 'countdown' && !gone) || pause !== null}
        markOwn={people.length === 1}
        touch={table.own && hands ? { hands, hold: rules.hold, hardDrop: rules.hardDrop } : undefined}
        banner={(seat) => !gone && <WellBanner client={party.client} phase={phase} seat={seat} />}
        footer={(narrow) => (
          <ControlHints
            people={people}
            rules={rules}
            brief={narrow || !table.own}
            pauseLabel={table.own && room.options.pausing ? undefined : t('match.menu')}
            onPause={() => hands && onPause(hands)}
          >
            {!table.own && <Queue room={room} most={narrow ? 2 : 4} />}
          </ControlHints>
        )}
      />
      {finishing && <Ribbon text={t('match.hostLeft')} />}
      {dialog}
    </>
  );
}
