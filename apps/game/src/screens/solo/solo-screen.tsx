import { type ReactElement, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import { Dialog } from '../../menu/screen';
import { SoloGame } from '../../play/solo-game';
import { route } from '../../route';
import { useSignal } from '../../signal';
import { ControlHints } from '../../stage/control-hints';
import { SoloStage } from '../../stage/solo-stage';
import { changeSettings, settings, useSettings } from '../../stored/files';
import { useActivity } from '../use-activity';
import { startSolo } from './start-solo';
import { Summary } from './summary';

export function SoloScreen({ game }: { game: SoloGame }): ReactElement {
  const { t } = useTranslation();
  const { muted } = useSettings();
  const status = useSignal(game.status);
  const { setup } = game.play.game;
  const { rules } = setup;
  useActivity(status === 'playing' ? 'playing' : 'menu');
  useLayoutEffect(() => (status === 'playing' ? game.run() : undefined), [game, status]);

  const again = (): void => {
    void game.save();
    if (game.origin) route.set({ screen: 'game', game: SoloGame.takeOver(game.origin) });
    else startSolo(settings.value.solo);
  };
  const quit = (): void => {
    void game.save();
    route.set({ screen: game.origin ? 'replays' : 'solo' });
  };
  // A game taken over from a replay waits in plain view until the player is ready.
  const waiting = status === 'paused' && game.play.game.frame === game.origin?.frame;
  return (
    <>
      <SoloStage
        own={game}
        hidden={status === 'paused' && !waiting}
        touch={{ hands: game.hands, hold: rules.hold, hardDrop: rules.hardDrop }}
        footer={(narrow) => <ControlHints people={[game.hands]} rules={rules} brief={narrow} onPause={game.pause} />}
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
