import { type ClientRound, isOver, type Round, raceOf } from '@longbar/match';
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
import type { Person } from '../session/person';
import { MatchMenu } from './match-menu';
import { useMatchSounds, useWellSounds } from './match-sounds';
import { OutOfRoom } from './out-of-room';
import { RaceResult } from './race-result';
import { RaceWells } from './race-wells';
import { Result } from './result';
import { SkipOffer } from './skip-offer';
import { StallRibbon } from './stalls';
import { HandicapNote, OutBanner, RaceBanner, WellBanner } from './well-banner';

/** The verdict stands over the wells for this long before the figures cover them. */
const RESULT_AFTER = 1500;

export interface MatchScreenProps extends RoomProps {
  shown: ClientRound;
  round: Round;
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
  people: readonly Person[],
  inMenu: PlayerInput | 'everyone' | null,
  onPause: (input: PlayerInput) => void,
): void {
  const services = useServices();
  const pause = useEffectEvent(onPause);
  const inputs = useEffectEvent(() => people.map(({ input }) => input));
  const who = people.map(({ client }) => client.membership?.id).join();
  useLayoutEffect(() => {
    const playing = inputs().filter((input) => input !== inMenu);
    return inMenu === 'everyone' || playing.length === 0
      ? undefined
      : steer(services, playing, (action, input) => action === 'pause' && pause(input));
  }, [services, who, inMenu]);
}

export function MatchScreen({
  session,
  membership,
  shown,
  round,
  busy,
  covered,
  onLeave,
  onLobby,
  onSettings,
}: MatchScreenProps): ReactElement {
  const { t } = useTranslation();
  const { viewer, players } = session.people;
  const { client } = viewer;
  const here = players.length > 0 ? players : [viewer];
  const { room, event } = membership;
  const { phase } = round;
  const ownIndex = shown.own?.index;
  const { setup, pausesLeft } = round.players[ownIndex ?? 0] ?? round.players[0];
  const { rules } = setup;
  const feeds = session.feeds.of(shown);
  const feed = feeds[ownIndex ?? 0] ?? feeds[0];
  const live = useSyncExternalStore(feed.listen, () => shown.isLive);
  const maySkip = useSyncExternalStore(session.feeds.scores.listen, () => session.maySkip);
  const gone = client.outBecause;
  const finishing = live && gone?.reason === 'closed';
  const pause = phase.kind === 'playing' && !gone ? phase.pause : null;
  /** Which of the people at this machine has asked for the menu. */
  const [asker, setAsker] = useState<Person | null>(null);
  const [resultDue, setResultDue] = useState(false);
  const decided = isOver(round);
  useEffect(() => {
    const timer = decided ? setTimeout(() => setResultDue(true), RESULT_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [decided]);
  const isAlone = here.length === 1;
  const isCurtainDown = useSyncExternalStore(feed.listen, () => !shown.isLive && feed.get().step >= CURTAIN_DOWN);
  /** The player has no game here or, in a race, none any more. */
  const watches = !shown.own || (round.race && isAlone && !live && (isCurtainDown || !shown.isEnding));
  useMatchSounds(phase, isAlone ? ownIndex : undefined, (!gone || finishing) && !covered);
  useWellSounds(session.feeds, shown, watches && !covered);

  const onPause = (input: PlayerInput): void => {
    const person = here.find((each) => each.input === input) ?? null;
    if (decided) setResultDue(true);
    else if (asker) setAsker(null);
    else if (person?.client.canPause) person.client.command('pause');
    else setAsker(person);
  };

  let dialog: ReactElement | null = null;
  if (decided) {
    const props = { session, membership, gone, onLeave, onLobby };
    const race = raceOf(event, round.id);
    if (resultDue && race) dialog = <RaceResult {...props} round={round} race={race} />;
    else if (resultDue && phase.kind === 'result')
      dialog = <Result {...props} shown={shown} round={round} verdict={phase.verdict} />;
  } else if (gone && !finishing) {
    dialog = <OutOfRoom client={client} overGame onLeave={onLeave} />;
  } else if (asker !== null || (shown.own && pause?.count === null)) {
    dialog = (
      <MatchMenu
        session={session}
        membership={membership}
        round={round}
        pause={pause}
        asker={asker}
        onSettings={onSettings}
        onLobby={watches && session.endpoint.kind !== 'local' ? onLobby : undefined}
        onClose={() => setAsker(null)}
        onLeave={onLeave}
      />
    );
  } else if (maySkip && (isCurtainDown || !shown.isEnding) && phase.kind === 'playing' && !busy) {
    dialog = <SkipOffer session={session} onMenu={() => setAsker(viewer)} />;
  }

  const people = here.map(({ input }) => input);
  // While one of two people at this machine is in the menu, the other's game goes on, and needs its controls.
  const onlyAsker = asker !== null && !pause && !decided && !busy;
  useSteering(here, onlyAsker ? asker.input : dialog || busy ? 'everyone' : null, onPause);
  const [input] = people;
  const mayPause = shown.own && (phase.kind === 'playing' ? pausesLeft > 0 : room.options.pausing);
  const slow =
    phase.kind === 'playing' &&
    client.status.kind === 'present' &&
    round.players.find(({ id, behind }) => behind && (!round.race || id === membership.id));
  const stage = {
    hidden: (phase.kind === 'countdown' && !gone) || pause?.count === null,
    touchButtons: !watches && input && <TouchButtons input={input} rules={rules} />,
    footer: (narrow: boolean) => (
      <ControlHints
        people={round.race ? people.slice(0, 1) : people}
        rules={rules}
        brief={narrow || watches || (round.race && !isAlone)}
        pauseLabel={mayPause && !watches ? undefined : t('match.menu')}
        onPause={() => input && onPause(input)}
      >
        {!shown.own && !narrow && <p>{describeNext(t, membership)}</p>}
      </ControlHints>
    ),
  };
  const raceBanner = (racer: number): ReactElement | null => {
    const person = players.find((each) => each.client.membership?.id === racer);
    const player = round.players.find(({ id }) => id === racer);
    if (player?.forfeit) return <OutBanner forfeit={player.forfeit} />;
    if (gone || !(watches || person)) return null;
    // Several people's keys do not fit under the wells, so each one's stand in its own before the start.
    return (
      <RaceBanner phase={phase} isOwn={!watches} count={person?.client.count}>
        {person && player && <HandicapNote room={room} player={player} />}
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
      {round.race ? (
        <RaceWells
          {...stage}
          shown={shown}
          feeds={session.feeds}
          event={event}
          people={players}
          own={isAlone && !watches ? membership.id : null}
          banner={raceBanner}
        />
      ) : (
        <MatchStage
          {...stage}
          display={display}
          round={round}
          own={shown.own}
          predictionAt={(seat) => session.people.withId(round.players[seat].id)?.input.prediction}
          feeds={[feeds[0], feeds[1]]}
          wins={round.wins}
          markOwn={isAlone}
          banner={(seat) => !gone && <WellBanner client={client} phase={phase} seat={seat} />}
        />
      )}
      {finishing && <Ribbon text={t('match.hostLeft')} />}
      {slow && <Ribbon text={t('match.behind', { name: slow.name })} />}
      {!slow && !gone && client.status.kind === 'present' && <StallRibbon round={round} />}
      {!covered && dialog}
    </>
  );
}
