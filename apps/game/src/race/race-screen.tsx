import { forSeats } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useEffectEvent, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { MatchStage } from '../board/match-stage';
import { Banner } from '../board/well';
import { PauseMenu } from '../play/pause-menu';
import { describeGame } from '../text/describe';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { ControlHints } from '../ui/hints';
import { Dialog, type SettingsComponent } from '../ui/screen';
import { useActivity, useDisplay } from '../ui/services';
import { TouchButtons } from '../ui/touch-buttons';
import { describeTerms } from './describe-race';
import type { KeptRace } from './kept-race';
import styles from './race.module.css';
import { RaceResult, type ResultProps } from './race-result';

interface RaceProps extends ResultProps {
  onRace(next: KeptRace): void;
  Settings: SettingsComponent;
}

/** A race against a recorded game, from its terms to its result. */
export function RaceScreen({ race, onRace, onWatch, onBack, Settings, Export }: RaceProps): ReactElement {
  const display = useDisplay();
  const status = useStore(race.status);
  const count = useStore(race.count);
  const { setup, attacks } = race.recorded.recording;
  const { rules } = setup;
  const { names, input, play, pace } = race;
  const again = (): void => {
    void race.save();
    onRace(race.again());
  };
  const quit = (): void => {
    if (!race.isWorthKeeping) onBack();
    else {
      race.giveUp();
      void race.save();
    }
  };
  useActivity(status === 'playing' ? 'playing' : null);
  const restart = useEffectEvent(again);
  useLayoutEffect(() => (status === 'playing' ? race.run(restart) : undefined), [race, status]);

  const waiting = race.isWaiting;
  return (
    <>
      <MatchStage
        key={race.id}
        display={display}
        round={{
          players: forSeats((seat) => ({ name: names[seat], setup })),
          attacks: attacks.length > 0,
          firstTo: 1,
          replayRace: { pace, racer: race },
        }}
        own={{ index: 0, play }}
        feeds={[race.feed, race.cursor.feed]}
        predictionAt={(seat) => (seat === 0 ? input.prediction : undefined)}
        wins={[0, 0]}
        hidden={status === 'paused'}
        markOwn
        banner={(seat) => seat === 0 && status === 'playing' && count > 0 && <Banner tone="resuming">{count}</Banner>}
        touchButtons={<TouchButtons input={input} rules={rules} />}
        footer={(brief) => <ControlHints people={[input]} rules={rules} brief={brief} onPause={race.pause} />}
      />
      {waiting && <Terms {...{ race, onRace, onBack }} />}
      {status === 'paused' && !waiting && (
        <PauseMenu game={race} harmless={play.game.lines === 0} onRestart={again} onQuit={quit} Settings={Settings} />
      )}
      {status === 'ended' && <RaceResult {...{ race, onWatch, onBack, Export }} onAgain={again} />}
    </>
  );
}

function Terms({ race, onRace, onBack }: Pick<RaceProps, 'race' | 'onRace' | 'onBack'>): ReactElement {
  const { t, i18n } = useTranslation();
  const { rivals, recorded } = race;
  return (
    <Dialog title={t('race.against', { name: race.names[1] })} className={styles.terms} onBack={onBack}>
      {rivals.length > 1 && (
        <Choice
          label={t('viewer.player')}
          value={recorded}
          values={rivals}
          text={({ name }) => name}
          onChange={(other) => onRace(race.against(other))}
        />
      )}
      <p className="help">{describeGame(t, recorded.recording.setup)}</p>
      {describeTerms(t, race.pace, i18n.language).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {!race.counts && <p className="help">{t('race.noRecord')}</p>}
      <div className="actions">
        <Button first onPress={race.resume}>
          {t('menu.start')}
        </Button>
        <Button effect="menu-back" onPress={onBack}>
          {t('menu.back')}
        </Button>
      </div>
    </Dialog>
  );
}
