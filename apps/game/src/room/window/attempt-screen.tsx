import { type ClientRound, isOver, isWindowOpen } from '@longbar/match';
import { type ReactElement, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { CURTAIN_DOWN } from '../../board/draw/effects';
import { SoloStage } from '../../board/solo-stage';
import { WindowBoard } from '../../events/window-board';
import { describeWindowScore, linesNear } from '../../events/window-lines';
import type { Action } from '../../input/bindings';
import { steer } from '../../input/player-input';
import { isGoodGame, useRestartGuard } from '../../play/restart-guard';
import { WindowBrief } from '../../play/window-brief';
import { describeRanking } from '../../text/describe';
import { shortName } from '../../text/short-name';
import { Button } from '../../ui/button';
import { ConfirmButton } from '../../ui/confirm';
import { ControlHints, useRestartHint } from '../../ui/hints';
import { Ribbon } from '../../ui/layer';
import { Dialog } from '../../ui/screen';
import { useDisplay, useServices } from '../../ui/services';
import { TouchButtons } from '../../ui/touch-buttons';
import type { MatchScreenProps } from '../match/match-screen';
import { useMatchSounds } from '../match/match-sounds';
import { OutOfRoom } from '../match/out-of-room';
import { RaceBanner } from '../match/well-banner';
import { mayAttempt, qualifierOf } from '../session/window-play';
import { AttemptResult } from './attempt-result';

interface Props extends MatchScreenProps {
  own: NonNullable<ClientRound['own']>;
}

/** A player's own game in a qualifying window. */
export function AttemptScreen({ session, membership, shown, own, round, busy, covered, ...go }: Props): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const display = useDisplay();
  const { client, input } = session.people.viewer;
  const { room, event } = membership;
  const { phase, players } = round;
  const [{ setup, name, behind }] = players;
  const [feed] = session.feeds.of(shown);
  const [inMenu, setInMenu] = useState(false);
  const gone = client.outBecause;
  const standing = qualifierOf(membership);
  const best = standing?.scores[0] ?? 0;
  const isEnding = useSyncExternalStore(feed.listen, () => shown.isEnding && feed.get().step < CURTAIN_DOWN);
  const mayRestart = mayAttempt(membership) && client.status.kind === 'present';
  const restart = (level = setup.level): void => {
    client.concede();
    client.send({ type: 'attempt', level });
    setInMenu(false);
  };
  // At a station that others wait for, a restart may end the turn.
  const isGood = (): boolean =>
    shown.isLive && isGoodGame(feed.get(), session.people.station && room.turns.length > 0 ? 0 : best);
  const guard = useRestartGuard(isGood, restart);
  const restartHint = useRestartHint(input);
  useMatchSounds(phase.kind === 'ranked' ? { kind: 'checking' } : phase, 0, !gone && !covered);

  let dialog: ReactElement | null = null;
  if (gone) dialog = <OutOfRoom client={client} overGame onLeave={go.onLeave} />;
  else if (isOver(round) && !isEnding)
    dialog = (
      <AttemptResult
        {...{ membership, round, input }}
        onAgain={mayRestart ? restart : undefined}
        onBoard={go.onLobby}
      />
    );
  else if (inMenu && !isOver(round)) {
    const ending = { question: t('confirm.endGame'), warning: t('window.scoreCounts'), harmless: !isGood() };
    dialog = (
      <Dialog title={t('match.goesOn')} className="list beside-0" onBack={() => setInMenu(false)} players={[input]}>
        <Button first onPress={() => setInMenu(false)}>
          {t('menu.back')}
        </Button>
        {mayRestart && (
          <ConfirmButton {...ending} onConfirm={() => restart()}>
            {t('actions.restart')}
          </ConfirmButton>
        )}
        <ConfirmButton {...ending} harmless={ending.harmless && mayRestart} onConfirm={() => client.concede()}>
          {t('window.endGame')}
        </ConfirmButton>
        <Button onPress={go.onSettings}>{t('home.settings')}</Button>
      </Dialog>
    );
  }

  const onAction = useEffectEvent((action: Action) => {
    if (action === 'pause') setInMenu(true);
    if (action === 'restart' && mayRestart && phase.kind !== 'countdown') guard.press();
  });
  const steers = dialog === null && !busy;
  useLayoutEffect(() => (steers ? steer(services, [input], onAction) : undefined), [services, input, steers]);

  const { window: plan } = event.plan;
  // The column is too narrow for whole names, or for the score that parts a tie.
  const rivals = linesNear(event, membership.id).map((line) => ({
    ...line,
    name: shortName(line.name, 7),
    value: line.value.replace(/ \(.*/, ''),
  }));
  const brief = (
    <WindowBrief
      secondsLeft={session.feeds.secondsLeft}
      ranking={describeRanking(t, plan)}
      figure={describeWindowScore(plan, standing)}
      place={`${standing?.scores.length ? standing.place : '-'}/${event.entrants.length}`}
      note={isWindowOpen(event) ? restartHint : t('window.lastGame')}
    >
      <WindowBoard lines={rivals} own={membership.id} />
    </WindowBrief>
  );
  return (
    <>
      <SoloStage
        {...{ display, brief }}
        own={{ feed, play: own.play }}
        hidden={phase.kind === 'countdown'}
        prediction={input.prediction}
        topScore={best}
        banner={!gone && <RaceBanner phase={phase} isOwn={!isEnding} count={client.count} />}
        touchButtons={<TouchButtons input={input} rules={setup.rules} />}
        footer={(narrow) => (
          <ControlHints
            people={[input]}
            rules={setup.rules}
            brief={narrow}
            pauseLabel={t('match.menu')}
            onPause={() => setInMenu(true)}
          />
        )}
      />
      {guard.notice ?? (behind && shown.isLive && <Ribbon text={t('match.behind', { name })} />)}
      {!covered && dialog}
    </>
  );
}
