import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeWindowScore } from '../events/window-lines';
import { WindowFields, WindowLevel } from '../setup/window-fields';
import { Button } from '../ui/button';
import { useServices } from '../ui/services';
import { TermsFields } from './drill-fields';
import styles from './drill-setup.module.css';
import { bestWindowOf, type WindowChoices, windowChoicesOf, withWindowChoices } from './window-run';

export function WindowSetup({ onStart }: { onStart(): void }): ReactElement {
  const { t } = useTranslation();
  const { practice } = useServices();
  const stored = useStore(practice.store);
  const choices = windowChoicesOf(stored);
  const change = (changed: Partial<WindowChoices>): void =>
    practice.update((before) => withWindowChoices(before, { ...choices, ...changed }));
  return (
    <div className={`fill ${styles.windowSetup}`}>
      <p className="help">{t('window.practice')}</p>
      <div>
        <WindowFields value={choices.plan} onChange={(plan) => change({ plan })} />
        <WindowLevel value={choices.level} onChange={(level) => change({ level })} />
        <TermsFields />
      </div>
      <p className={styles.best}>
        <span>{t('practice.best')}</span>
        <span className="value">{describeWindowScore(choices.plan, bestWindowOf(stored, choices.plan))}</span>
      </p>
      <Button onPress={onStart}>{t('menu.start')}</Button>
    </div>
  );
}
