import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { Dialog, type SettingsComponent } from '../ui/screen';
import { useSettings } from '../ui/services';
import type { RunningGame } from './running-game';

interface Props {
  game: RunningGame;
  /** The game has not started yet. */
  waiting?: boolean;
  /** Ending the game would lose nothing, so the menu does not ask first. */
  harmless: boolean;
  onRestart(): void;
  onQuit(): void;
  Settings: SettingsComponent;
  /** Further buttons, for after Restart. */
  children?: ReactNode;
}

export function PauseMenu({ game, waiting, harmless, onRestart, onQuit, Settings, children }: Props): ReactElement {
  const { t } = useTranslation();
  const [{ muted }, changeSettings] = useSettings();
  const [inSettings, setInSettings] = useState(false);
  if (inSettings) return <Settings onBack={() => setInSettings(false)} />;
  const ending = { question: t('confirm.endGame'), harmless };
  return (
    <Dialog
      title={t(waiting ? 'viewer.takenOver' : 'pause.title')}
      className={waiting ? 'list aside' : 'list'}
      onBack={game.resume}
      players={[game.input]}
    >
      <Button onPress={game.resume}>{t(waiting ? 'menu.start' : 'pause.resume')}</Button>
      {!waiting && (
        <ConfirmButton {...ending} onConfirm={onRestart}>
          {t('actions.restart')}
        </ConfirmButton>
      )}
      {children}
      <Button onPress={() => changeSettings({ muted: !muted })}>{t(muted ? 'pause.unmute' : 'pause.mute')}</Button>
      <Button onPress={() => setInSettings(true)}>{t('home.settings')}</Button>
      <ConfirmButton {...ending} onConfirm={onQuit}>
        {t('pause.quit')}
      </ConfirmButton>
    </Dialog>
  );
}
