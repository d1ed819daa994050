import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDAL_SPRITES } from '../art/icons';
import { SoloGame } from '../play/solo-game';
import type { ChoiceProps } from '../setup/choices';
import { TuneChoice } from '../setup/fields';
import { GameFields } from '../setup/game-fields';
import { StartFields } from '../setup/start-fields';
import { tableOf } from '../storage/scores';
import { formatNumber } from '../text/describe';
import { Button } from '../ui/button';
import { UnboundWarning } from '../ui/hints';
import { Icon } from '../ui/pictures';
import { Screen } from '../ui/screen';
import { useServices, useSettings } from '../ui/services';
import styles from './solo-setup.module.css';

export function SoloSetup({ onBack, onPlay }: { onBack(): void; onPlay(game: SoloGame): void }): ReactElement {
  const { t } = useTranslation();
  const [{ solo }, changeSettings] = useSettings();
  const services = useServices();
  const best = tableOf(useStore(services.scores.store).scores, solo);
  const choices: ChoiceProps = { value: solo, onChange: (change) => changeSettings({ solo: { ...solo, ...change } }) };
  useEffect(() => services.sound.warmUp(), [services]);
  return (
    <Screen
      title={t('home.solo')}
      onBack={onBack}
      actions={
        <Button first onPress={() => onPlay(SoloGame.start(services))}>
          {t('menu.start')}
        </Button>
      }
    >
      <GameFields {...choices} main={<StartFields {...choices} />} more={<TuneChoice />}>
        <ol className={styles.topThree} aria-label={t('records.tabs.scores')}>
          {MEDAL_SPRITES.map((medal, place) => (
            <li key={medal.colours.m}>
              <Icon sprite={medal} />
              <bdi>{best[place]?.name}</bdi>
              <span className="figure">{best[place] ? formatNumber(best[place].score) : '------'}</span>
            </li>
          ))}
        </ol>
      </GameFields>
      <UnboundWarning rules={solo.rules} />
    </Screen>
  );
}
