import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { Dialog, type SettingsComponent } from '../ui/screen';
import { useServices } from '../ui/services';
import briefStyles from './brief.module.css';
import { GameView } from './game-view';
import { Explanation, Placements } from './judgement';
import styles from './judgement.module.css';
import type { RetryPlan } from './retry';
import { SoloGame } from './solo-game';

interface Props {
  plan: RetryPlan;
  title: string;
  /** Figures for beside the well. */
  children?: ReactNode;
  /** Left out where there is no other position to go on to. */
  onNext?(): void;
  onBack(): void;
  Settings: SettingsComponent;
}

/** Replays one piece of a past game, and says whether the new placement is better. */
export function RetryScreen({ plan, title, children, onNext, onBack, Settings }: Props): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const [game, setGame] = useState(() => new SoloGame(services, plan));
  const retried = useStore(game.status) === 'ended' ? plan.goal.outcome(game.play) : null;
  const again = (): void => setGame(game.again());
  const brief = (
    <div className={`panel ${briefStyles.brief}`}>
      <h1 className="label">{title}</h1>
      <p className={`note ${briefStyles.task}`}>{t('review.task')}</p>
      {children}
    </div>
  );
  return (
    <>
      <GameView key={game.id} game={game} brief={brief} onRestart={again} onQuit={onBack} Settings={Settings} />
      {retried && (
        <Dialog title={t(`review.retried.${retried.verdict}`)} className={styles.retried} guarded onBack={onBack}>
          <div className={styles.judgement}>
            <Placements {...retried} cell={6} />
            <div className={styles.words}>
              <Explanation {...retried} />
            </div>
          </div>
          <div className="actions">
            {onNext && (
              <Button first={retried.passed} onPress={onNext}>
                {t('review.nextMistake')}
              </Button>
            )}
            <Button first={!retried.passed} onPress={again}>
              {t('lesson.again')}
            </Button>
            <Button first={retried.passed && !onNext} onPress={onBack}>
              {t('menu.back')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
