import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { TuneChoice } from '../setup/fields';
import { GameFields } from '../setup/game-fields';
import { Button } from '../ui/button';
import { UnboundWarning } from '../ui/hints';
import { Screen } from '../ui/screen';
import { useServices, useSettings } from '../ui/services';
import { ifFieldsAreValid } from '../ui/text-field';
import { SoloGame } from './solo-game';

export function SoloSetup({ onBack, onPlay }: { onBack(): void; onPlay(game: SoloGame): void }): ReactElement {
  const { t } = useTranslation();
  const [{ solo }, changeSettings] = useSettings();
  const services = useServices();
  useEffect(() => services.sound.warmUp(), [services]);
  return (
    <Screen
      title={t('home.solo')}
      onBack={onBack}
      actions={
        <Button first onPress={() => ifFieldsAreValid(() => onPlay(SoloGame.start(services)))}>
          {t('menu.start')}
        </Button>
      }
    >
      <GameFields value={solo} onChange={(change) => changeSettings({ solo: { ...solo, ...change } })}>
        <TuneChoice />
      </GameFields>
      <UnboundWarning rules={solo.rules} />
    </Screen>
  );
}
