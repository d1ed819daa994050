import type { ClientRound } from '@longbar/match';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { CURTAIN_DOWN } from '../../board/draw/effects';
import { MatchStage } from '../../board/match-stage';
import { type PlayerInput, steer } from '../../input/player-input';
import { ControlHints, KeyHints } from '../../ui/hints';
import { Ribbon } from '../../ui/layer';
import { useDisplay, useServices } from '../../ui/services';
import { TouchButtons } from '../../ui/touch-buttons';
import type { RoomProps } from '../room-props';
import { describeNext } from '../session/next-up';
import type { Person, RoomSession } from '../session/room-session';
import { MatchMenu } from './match-menu';
import { useMatchSounds, useWellSounds } from './match-sounds';
import { OutOfRoom } from './out-of-room';
import { RaceResult } from './race-result';
import { RaceWells } from './race-wells';
import { Result } from './result';
import { RaceBanner, WellBanner } from './well-banner';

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
  const { round } = shown;
  const { rules } = round.players[shown.own?.seat ?? 0].setup;
  const feeds = session.feeds.of(shown).seats;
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
  const isAlone = session.people.length === 1;
  const isCurtainDown = useSyncExternalStore(
    feeds[0].listen,
    () => !shown.isLive && feeds[0].get().step >= CURTAIN_DOWN,
  );
  /** It has no game here or, in a race, none any more. */
  const watches = !shown.own || (round.racers !== undefined && isAlone && !live && (isCurtainDown || !shown.isEnding));
  useMatchSounds(phase, isAlone ? client.seat : null, (!gone || finishing) && !covered);
  useWellSounds(session.feeds, shown, watches && !covered);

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
    const { event } = client;
    const race = event?.races.find((each) => each.round === round.id);
    if (resultDue && event && race) dialog = <RaceResult {...props} event={event} race={race} />;
    else if (resultDue) dialog = <Result {...props} verdict={phase.verdict} />;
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
        onLobby={watches && session.endpoint.kind !== 'local' ? onLobby : undefined}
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
    round.players.find(({ id }, seat) => phase.behind?.[seat] && (!round.racers || id === membership.id));
  const stage = {
    hidden: (phase.kind === 'countdown' && !gone) || pause?.count === null,
    touchButtons: !watches && input && <TouchButtons input={input} rules={rules} />,
    footer: (narrow: boolean) => (
      <ControlHints
        people={
          round.racers
            ? people.slice(0, 1)
            : session.people.toSorted((a, b) => (a.client.seat ?? 0) - (b.client.seat ?? 0)).map(({ input }) => input)
        }
        rules={rules}
        brief={narrow || watches || (round.racers !== undefined && !isAlone)}
        pauseLabel={mayPause && !watches ? undefined : t('match.menu')}
        onPause={() => input && onPause(input)}
      >
        {!shown.own && !narrow && <p>{describeNext(t, membership, client.event)}</p>}
      </ControlHints>
    ),
  };
  const raceBanner = (racer: number): ReactElement | null => {
    const person = session.person(racer);
    if (gone || !(watches || person)) return null;
    // Several people's keys do not fit under the wells, so each one's stand in its own before the start.
    return (
      <RaceBanner phase={phase} isOwn={!watches}>
        {person && !isAlone && (
          <small className="note keys">
            <KeyHints person={person.input} rules={person.client.game?.setup.rules ?? rules} />
          </small>
        )}
      </RaceBanner>
    );
  };
  const display = useDisplay();
  return (
    <>
      {round.racers ? (
        <RaceWells
          {...stage}
          shown={shown}
          feeds={session.feeds}
          event={client.event}
          people={session.people}
          own={isAlone && !watches ? membership.id : null}
          banner={raceBanner}
        />
      ) : (
        <MatchStage
          {...stage}
          display={display}
          round={round}
          own={shown.own}
          predictionAt={(seat) => session.person(round.players[seat].id)?.input.prediction}
          feeds={feeds}
          wins={phase.kind === 'result' ? phase.verdict.wins : room.wins}
          markOwn={isAlone}
          banner={(seat) => !gone && <WellBanner client={client} phase={phase} seat={seat} />}
        />
      )}
      {finishing && <Ribbon text={t('match.hostLeft')} />}
      {slow && <Ribbon text={t('match.behind', { name: slow.name })} />}
      {!covered && dialog}
    </>
  );
}
