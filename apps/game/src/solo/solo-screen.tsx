import { useStore } from '@nanostores/react';
import { type ReactElement, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SoloStage } from '../board/solo-stage';
import { Banner } from '../board/well';
import { topScore } from '../storage/scores';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { ControlHints } from '../ui/hints';
import { Dialog, type SettingsComponent } from '../ui/screen';
import { useActivity, useDisplay, useServices, useSettings } from '../ui/services';
import { TouchButtons } from '../ui/touch-buttons';
import { Ending } from './ending';
import { endingTier } from './ending-tier';
import type { SoloGame } from './solo-game';
import { Summary } from './summary';

interface Props {
  game: SoloGame;
  onPlay(next: SoloGame): void;
  onQuit(): void;
  Settings: SettingsComponent;
}

export function SoloScreen({ game, onPlay, onQuit, Settings }: Props): ReactElement {
  const { t } = useTranslation();
  const [{ muted }, changeSettings] = useSettings();
  const services = useServices();
  const status = useStore(game.status);
  const { setup } = game.play.game;
  const { rules } = setup;
  useActivity(status === 'playing' ? 'playing' : 'menu');
  const count = useStore(game.count);
  const [inSettings, setInSettings] = useState(false);
  const [sceneSeen, setSceneSeen] = useState(false);
  const tier = game.origin ? 0 : endingTier(setup, game.feed.get());

  const again = (): void => {
    void game.save();
    onPlay(game.again());
  };
  const restart = useEffectEvent(again);
  useLayoutEffect(() => (status === 'playing' ? game.run(restart) : undefined), [game, status]);
  const quit = (): void => {
    void game.save();
    onQuit();
  };
  // A game taken over from a replay waits in plain view until the player is ready.
  const waiting = status === 'paused' && game.play.game.frame === game.origin?.frame;
  const ending = { question: t('confirm.endGame'), harmless: waiting || game.play.game.lines === 0 };
  return (
    <>
      <SoloStage
        own={game}
        hidden={status === 'paused' && !waiting}
        display={useDisplay()}
        banner={status === 'playing' && count > 0 && <Banner tone="resuming">{count}</Banner>}
        prediction={game.input.prediction}
        topScore={topScore(services.scores.value.scores, setup)}
        touchButtons={<TouchButtons input={game.input} rules={rules} />}
        footer={(narrow) => <ControlHints people={[game.input]} rules={rules} brief={narrow} onPause={game.pause} />}
      />
      {inSettings && <Settings onBack={() => setInSettings(false)} />}
      {status === 'paused' && !inSettings && (
        <Dialog
          title={t(waiting ? 'viewer.takenOver' : 'pause.title')}
          className={waiting ? 'list aside' : 'list'}
          onBack={game.resume}
          players={[game.input]}
        >
          <Button onPress={game.resume}>{t(waiting ? 'menu.start' : 'pause.resume')}</Button>
          {!waiting && (
            <ConfirmButton {...ending} onConfirm={again}>
              {t('actions.restart')}
            </ConfirmButton>
          )}
          <Button onPress={() => changeSettings({ muted: !muted })}>{t(muted ? 'pause.unmute' : 'pause.mute')}</Button>
          <Button onPress={() => setInSettings(true)}>{t('home.settings')}</Button>
          <ConfirmButton {...ending} onConfirm={quit}>
            {t('pause.quit')}
          </ConfirmButton>
        </Dialog>
      )}
      {status === 'ended' &&
        (tier > 0 && !sceneSeen ? (
          <Ending game={game} tier={tier} onDone={() => setSceneSeen(true)} />
        ) : (
          <Summary game={game} onAgain={again} onQuit={quit} />
        ))}
    </>
  );
}
