import { useStore } from '@nanostores/react';
import { type ReactElement, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { SoloStage } from '../board/solo-stage';
import { topScore } from '../storage/scores';
import { Button } from '../ui/button';
import { ControlHints } from '../ui/hints';
import { Dialog } from '../ui/screen';
import { useActivity, useDisplay, useServices, useSettings } from '../ui/services';
import { TouchButtons } from '../ui/touch-buttons';
import { SoloGame } from './solo-game';
import { Summary } from './summary';

interface Props {
  game: SoloGame;
  onPlay(next: SoloGame): void;
  onQuit(): void;
}

export function SoloScreen({ game, onPlay, onQuit }: Props): ReactElement {
  const { t } = useTranslation();
  const [{ muted }, changeSettings] = useSettings();
  const services = useServices();
  const status = useStore(game.status);
  const { setup } = game.play.game;
  const { rules } = setup;
  useActivity(status === 'playing' ? 'playing' : 'menu');
  useLayoutEffect(() => (status === 'playing' ? game.run() : undefined), [game, status]);

  const again = (): void => {
    void game.save();
    onPlay(game.origin ? SoloGame.takeOver(services, game.origin) : SoloGame.start(services));
  };
  const quit = (): void => {
    void game.save();
    onQuit();
  };
  // A game taken over from a replay waits in plain view until the player is ready.
  const waiting = status === 'paused' && game.play.game.frame === game.origin?.frame;
  return (
    <>
      <SoloStage
        own={game}
        hidden={status === 'paused' && !waiting}
        display={useDisplay()}
        prediction={game.input.prediction}
        topScore={topScore(services.scores.value.scores, setup)}
        touchButtons={<TouchButtons input={game.input} rules={rules} />}
        footer={(narrow) => <ControlHints people={[game.input]} rules={rules} brief={narrow} onPause={game.pause} />}
      />
      {status === 'paused' && (
        <Dialog
          title={t(waiting ? 'viewer.takenOver' : 'pause.title')}
          className={waiting ? 'list aside' : 'list'}
          onBack={game.resume}
          closesOnPause
        >
          <Button onPress={game.resume}>{t(waiting ? 'menu.start' : 'pause.resume')}</Button>
          {!waiting && <Button onPress={again}>{t('pause.restart')}</Button>}
          <Button onPress={() => changeSettings({ muted: !muted })}>{t(muted ? 'pause.unmute' : 'pause.mute')}</Button>
          <Button onPress={quit}>{t('pause.quit')}</Button>
        </Dialog>
      )}
      {status === 'ended' && <Summary game={game} onAgain={again} onQuit={quit} />}
    </>
  );
}
