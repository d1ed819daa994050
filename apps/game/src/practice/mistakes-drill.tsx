import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LabelledFigure } from '../board/panels';
import { type RetryPlan, retryPlan } from '../play/retry';
import { RetryScreen } from '../play/retry-screen';
import { dealMistake, type Mistake, withSolved } from '../storage/mistakes';
import { Screen, type SettingsComponent } from '../ui/screen';
import { useServices } from '../ui/services';
import { bestAt, recordAttempt } from './plans';

/** Deals the positions in which the player's reviews have found mistakes. Only a first try counts towards the run. */
export function MistakesDrill({ onBack, Settings }: { onBack(): void; Settings: SettingsComponent }): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const { practice, surroundings } = services;
  const [streak, setStreak] = useState(0);
  const [isNewBest, setIsNewBest] = useState(false);
  const deal = (before: number, last?: Mistake): { mistake: Mistake; plan: RetryPlan; id: string } | undefined => {
    const mistake = dealMistake(practice.value.mistakes, surroundings.random(), last);
    if (!mistake) return undefined;
    let tries = 0;
    const plan = retryPlan(mistake, ({ passed }) => {
      if (tries++ > 0) return;
      setStreak(passed ? before + 1 : 0);
      setIsNewBest(passed && before >= (bestAt(practice.value, 'mistakes') ?? 0));
      if (!passed) return;
      practice.update((stored) => ({ ...stored, mistakes: withSolved(stored.mistakes, mistake) }));
      recordAttempt(services, 'mistakes', before + 1);
    });
    return { mistake, plan, id: surroundings.secret() };
  };
  const [dealt, setDealt] = useState(() => deal(0));
  const title = t('drills.mistakes.name');
  if (!dealt) {
    return (
      <Screen title={title} onBack={onBack}>
        <p className="help empty">{t('drills.mistakes.goal')}</p>
      </Screen>
    );
  }
  return (
    <RetryScreen
      key={dealt.id}
      {...{ title, onBack, Settings }}
      plan={dealt.plan}
      onNext={() => setDealt(deal(streak, dealt.mistake))}
    >
      <LabelledFigure label={t('practice.units.streak')}>
        <span className="figure" data-figure="streak">
          {streak}
        </span>
      </LabelledFigure>
      {isNewBest && <p className="note warning">{t('practice.newBest')}</p>}
    </RetryScreen>
  );
}
