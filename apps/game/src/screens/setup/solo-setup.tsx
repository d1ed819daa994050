import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import { Screen } from '../../menu/screen';
import { unlessFieldsObject } from '../../menu/text-field';
import { sound } from '../../play/audio';
import { goHome } from '../../route';
import { changeSettings, useSettings } from '../../stored/files';
import { startSolo } from '../solo/start-solo';
import { TuneChoice } from './fields';
import { GameFields } from './game-fields';

export function SoloSetup(): ReactElement {
  const { t } = useTranslation();
  const { solo } = useSettings();
  useEffect(() => sound.warmUp(), []);
  return (
    <Screen
      title={t('home.solo')}
      onBack={() => goHome('solo')}
      actions={
        <Button first onPress={() => unlessFieldsObject(() => startSolo(solo))}>
          {t('menu.start')}
        </Button>
      }
    >
      <GameFields value={solo} onChange={(change) => changeSettings({ solo: { ...solo, ...change } })}>
        <TuneChoice />
      </GameFields>
    </Screen>
  );
}
