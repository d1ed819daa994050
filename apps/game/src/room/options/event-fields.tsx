import { MODES, RANGES } from '@longbar/engine';
import {
  cleanTitle,
  cutName,
  type EventPlan,
  FORMATS,
  isCup,
  LIMITS,
  MOST_WINS,
  type Options,
  SEEDINGS,
} from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChoiceProps } from '../../setup/choices';
import { About } from '../../ui/about';
import { Box } from '../../ui/box';
import { Choice, range } from '../../ui/choice';
import { TextField } from '../../ui/text-field';
import { applying } from './applying';
import { purposeOf } from './purpose';
import styles from './room-fields.module.css';

export function TitleField({ value: { plan }, onChange }: ChoiceProps<Options>): ReactElement {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('plan.title')}
      about={t('options.about.title')}
      initial={plan.title}
      undoable
      placeholder={t('plan.noTitle')}
      cut={(text) => cutName(text, LIMITS.titleLength)}
      onChange={(text) => onChange({ plan: { ...plan, title: cleanTitle(text) } })}
    />
  );
}

/** A tournament's set-up: who plays whom on the left, and the games on the right. Only the rows that apply are shown. */
export function EventFields({ isFixed, ...choices }: ChoiceProps<Options> & { isFixed?: boolean }): ReactElement {
  const { t } = useTranslation();
  const { value, onChange } = choices;
  const { plan, firstTo } = value;
  const { format } = plan;
  const changePlan = (change: Partial<EventPlan>): void => onChange({ plan: { ...plan, ...change } });
  const number = (field: 'races' | 'finalFirstTo', max: number, min = 1): ReactElement => (
    <Choice
      label={t(`plan.${field}`)}
      value={Math.max(min, plan[field])}
      values={range({ min, max })}
      onChange={(count) => changePlan({ [field]: count })}
    />
  );
  return (
    <Box className={styles.event}>
      <div className="columns">
        <div>
          <TitleField {...choices} />
          <Choice
            label={t('plan.format')}
            value={format}
            values={
              isFixed ? [format] : FORMATS.filter((each) => purposeOf({ ...plan, format: each }) === 'tournament')
            }
            text={(each) => t(`formats.${each}.name`)}
            onChange={(each) => changePlan({ format: each })}
          />
          {!isFixed && format === 'race' && number('races', LIMITS.races)}
          {!isFixed && !isCup(plan) && (
            <Choice
              label={t('plan.seeding')}
              value={plan.seeding}
              values={SEEDINGS}
              text={(each) => t(`plan.seedings.${each}`)}
              onChange={(seeding) => changePlan({ seeding })}
            />
          )}
        </div>
        <div>
          <Choice label={t('options.mode')} value={value.mode} values={MODES} onChange={(mode) => onChange({ mode })} />
          <Choice
            label={t('options.level')}
            value={value.level}
            values={range(RANGES.startLevel)}
            onChange={(level) => onChange({ level })}
          />
          {value.mode === 'B' && (
            <Choice
              label={t('options.height')}
              about={t('options.about.height')}
              value={value.height}
              values={range(RANGES.startHeight)}
              onChange={(height) => onChange({ height })}
            />
          )}
          {applying(value).series && (
            <Choice
              label={t('options.firstTo')}
              about={t('options.about.firstTo')}
              value={firstTo}
              values={range({ min: 1, max: MOST_WINS })}
              onChange={(wins) => onChange({ firstTo: wins })}
            />
          )}
          {!isFixed && format === 'knockout' && number('finalFirstTo', MOST_WINS, firstTo)}
        </div>
      </div>
      <About otherwise={t(`formats.${format}.about`)} />
    </Box>
  );
}
