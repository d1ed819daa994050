import type { ClientRound } from '@longbar/match';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { MatchStage } from '../board/match-stage';
import { type PlayerInput, steer } from '../input/player-input';
import { ControlHints } from '../ui/hints';
import { Ribbon } from '../ui/layer';
import { useDisplay, useServices } from '../ui/services';
import { TouchButtons } from '../ui/touch-buttons';
import { MatchMenu } from './match-menu';
import { useMatchSounds } from './match-sounds';
import { OutOfRoom } from './out-of-room';
import type { RoomProps } from './place-buttons';
import { Result } from './result';
import { Queue } from './room-facts';
import type { Person, RoomSession } from './room-session';
import { WellBanner } from './well-banner';

/** The verdict stands over the wells for this long before the figures cover them. */
const RESULT_AFTER = 1500;

interface Props extends RoomProps {
  shown: ClientRound;
  /** Another menu is open over this screen. */
  busy: boolean;
  /** The settings are open over it. */
  covered: boolean;
  onLeave(): void;
  onLobby(): void;
  onSettings(): void;
}

/**
 * Gives the devices to the session's games, except those of whoever is `inMenu`: one person, everyone or nobody.
 * A render in between must not let go of a held key.
 */
function useSteering(
  session: RoomSession,
  inMenu: PlayerInput | 'everyone' | null,
  onPause: (input: PlayerInput) => void,
): void {
  const services = useServices();
  const pause = useEffectEvent(onPause);
  useLayoutEffect(() => {
    const playing = session.people.map(({ input }) => input).filter((input) => input !== inMenu);
    return inMenu === 'everyone' || playing.length === 0
      ? undefined
      : steer(services, playing, (action, input) => action === 'pause' && pause(input));
  }, [services, session, inMenu]);
}

export function MatchScreen({
  session,
  membership,
  shown,
  busy,
  covered,
  onLeave,
  onLobby,
  onSettings,
}: Props): ReactElement {
  const { t } = useTranslation();
  const { client } = session;
  const { room } = membership;
  const { phase } = room;
  const { rules } = shown.round.players[0].setup;
  const feeds = session.feedsOf(shown);
  const live = useSyncExternalStore(feeds[shown.own?.seat ?? 0].listen, () => shown.isLive);
  const gone = client.outBecause;
  const finishing = live && gone?.reason === 'closed';
  const pause = phase.kind === 'playing' && !gone ? phase.pause : null;
  /** Which of the people at this machine has asked for the menu. */
  const [asker, setAsker] = useState<Person | null>(null);
  const [resultDue, setResultDue] = useState(false);
  const decided = phase.kind === 'result';
  useEffect(() => {
    const timer = decided ? setTimeout(() => setResultDue(true), RESULT_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [decided]);
  useMatchSounds(session, membership, (!gone || finishing) && !covered);

  const onPause = (input: PlayerInput): void => {
    const person = session.people.find((each) => each.input === input) ?? null;
    if (decided) setResultDue(true);
    else if (asker) setAsker(null);
    else if (person?.client.canPause) person.client.command('pause');
    else setAsker(person);
  };

  let dialog: ReactElement | null = null;
  if (phase.kind === 'result') {
    const props = { session, membership, shown, gone, onLeave, onLobby };
    if (resultDue) dialog = <Result {...props} verdict={phase.verdict} />;
  } else if (gone && !finishing) {
    dialog = <OutOfRoom client={client} overGame onLeave={onLeave} />;
  } else if (asker !== null || (shown.own && pause?.count === null)) {
    dialog = (
      <MatchMenu
        session={session}
        membership={membership}
        pause={pause}
        asker={asker}
        onSettings={onSettings}
        onClose={() => setAsker(null)}
        onLeave={onLeave}
      />
    );
  }

  const people = session.people.map(({ input }) => input);
  // While one of two people at this machine is in the menu, the other's game goes on, and needs its controls.
  const onlyAsker = asker !== null && !pause && !decided && !busy;
  useSteering(session, onlyAsker ? asker.input : dialog || busy ? 'everyone' : null, onPause);
  const [input] = people;
  const mayPause =
    shown.own && (phase.kind === 'playing' ? phase.pausesLeft[shown.own.seat] > 0 : room.options.pausing);
  const slow =
    phase.kind === 'playing' &&
    client.status.kind === 'present' &&
    shown.round.players.find((_, seat) => phase.behind?.[seat]);
  return (
    <>
      <MatchStage
        display={useDisplay()}
        round={shown.round}
        own={shown.own}
        predictionAt={(seat) => session.personAt(seat)?.input.prediction}
        feeds={feeds}
        wins={phase.kind === 'result' ? phase.verdict.wins : room.wins}
        hidden={(phase.kind === 'countdown' && !gone) || pause?.count === null}
        markOwn={people.length === 1}
        touchButtons={shown.own && input && <TouchButtons input={input} rules={rules} />}
        banner={(seat) => !gone && <WellBanner client={client} phase={phase} seat={seat} />}
        footer={(narrow) => (
          <ControlHints
            people={session.people
              .toSorted((a, b) => (a.client.seat ?? 0) - (b.client.seat ?? 0))
              .map(({ input }) => input)}
            rules={rules}
            brief={narrow || !shown.own}
            pauseLabel={mayPause ? undefined : t('match.menu')}
            onPause={() => input && onPause(input)}
          >
            {!shown.own && <Queue room={room} most={narrow ? 2 : 4} />}
          </ControlHints>
        )}
      />
      {finishing && <Ribbon text={t('match.hostLeft')} />}
      {slow && <Ribbon text={t('match.behind', { name: slow.name })} />}
      {!covered && dialog}
    </>
  );
}
