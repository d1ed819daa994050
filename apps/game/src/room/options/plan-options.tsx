import {
  cleanTitle,
  cutName,
  type EventPlan,
  FORMATS,
  LIMITS,
  MOST_WINS,
  type Options,
  SEEDINGS,
} from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Choice, range } from '../../ui/choice';
import { Dialog } from '../../ui/screen';
import { TextField } from '../../ui/text-field';
import styles from './plan-options.module.css';

interface Props {
  options: Options;
  onChange(change: Partial<Options>): void;
  /** An event or a game is running, so the format stays. */
  fixed?: boolean;
  /** Another format would end a series that has begun. */
  endsSeries?: boolean;
}

/** A button that opens the choice of format. The choice counts only once it is done, since it takes people off their seats. */
export function PlanOptions({ options, onChange, fixed, endsSeries }: Props): ReactElement {
  const { t } = useTranslation();
  const [plan, setPlan] = useState<EventPlan | null>(null);
  const button = <Button onPress={() => setPlan(options.plan)}>{t('plan.format')}</Button>;
  if (!plan) return button;
  const { format } = plan;
  const number = (field: 'pairs' | 'races' | 'finalFirstTo', max: number, min = 1): ReactElement => (
    <Choice
      label={t(`plan.${field}`)}
      value={Math.max(min, plan[field])}
      values={range({ min, max })}
      onChange={(value) => setPlan({ ...plan, [field]: value })}
    />
  );
  const done = (): void => {
    // The final needs at least the wins of any other match, and the number that was shown is the one that is kept.
    const finalFirstTo = format === 'knockout' ? Math.max(plan.finalFirstTo, options.firstTo) : plan.finalFirstTo;
    onChange({ plan: { ...plan, finalFirstTo } });
    setPlan(null);
  };
  return (
    <>
      {button}
      <Dialog title={t('plan.format')} onBack={done} closeLabel={t('menu.done')}>
        <Choice
          label={t('plan.format')}
          value={format}
          values={fixed ? [format] : FORMATS}
          text={(each) => t(`formats.${each}.name`)}
          onChange={(each) => setPlan({ ...plan, format: each })}
        />
        <p className={`help ${styles.about}`}>{t(`formats.${format}.about`)}</p>
        {format === 'winner-stays' && number('pairs', LIMITS.entrants / 2)}
        {!fixed && format === 'race' && number('races', LIMITS.races)}
        {!fixed && (format === 'knockout' || format === 'round-robin') && (
          <Choice
            label={t('plan.seeding')}
            value={plan.seeding}
            values={SEEDINGS}
            text={(each) => t(`plan.seedings.${each}`)}
            onChange={(seeding) => setPlan({ ...plan, seeding })}
          />
        )}
        {!fixed && format === 'knockout' && number('finalFirstTo', MOST_WINS, options.firstTo)}
        <TextField
          label={t('plan.title')}
          initial={plan.title}
          undoable
          placeholder={t('plan.noTitle')}
          cut={(text) => cutName(text, LIMITS.titleLength)}
          onChange={(text) => setPlan({ ...plan, title: cleanTitle(text) })}
        />
        {endsSeries && format !== options.plan.format && <p className="warning">{t('plan.endsSeries')}</p>}
      </Dialog>
    </>
  );
}
