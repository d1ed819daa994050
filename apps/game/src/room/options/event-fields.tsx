import { MODES, RANGES } from '@longbar/engine';
import {
  cleanTitle,
  cutName,
  type EventPlan,
  FORMATS,
  hasBracket,
  hasWindow,
  isSeeded,
  type LevelRange,
  LIMITS,
  MOST_WINS,
  type Options,
  SEEDINGS,
  type WindowPlan,
  winsBefore,
} from '@longbar/match';

import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChoiceProps } from '../../setup/choices';
import { CutField, WindowFields } from '../../setup/window-fields';
import { describeSwitch } from '../../text/describe';
import { About } from '../../ui/about';
import { Box } from '../../ui/box';
import { Choice, range, Toggle } from '../../ui/choice';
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

/** Players choose from the room's level upwards. */
function levelsBetween(min: number, max = min): LevelRange | null {
  return min < max ? { min, max } : null;
}

/** A tournament's set-up: who plays whom on the left, and the games on the right. Only the rows that apply are shown. */
export function EventFields({ isFixed, ...choices }: ChoiceProps<Options> & { isFixed?: boolean }): ReactElement {
  const { t } = useTranslation();
  const { value, onChange } = choices;
  const { plan, firstTo } = value;
  const { format } = plan;
  const isNewBracket = !isFixed && hasBracket(format);
  const changePlan = (change: Partial<EventPlan>): void => onChange({ plan: { ...plan, ...change } });
  const window = { value: plan.window, onChange: (changed: WindowPlan) => changePlan({ window: changed }) };
  const number = (field: 'races' | 'semiFirstTo' | 'finalFirstTo', max: number, min = 1): ReactElement => (
    <Choice
      label={t(`plan.${field}`)}
      about={field === 'semiFirstTo' ? t('plan.about.semiFirstTo') : undefined}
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
          {!isFixed && isSeeded(format) && (
            <Choice
              label={t('plan.seeding')}
              value={plan.seeding}
              values={SEEDINGS}
              text={(each) => t(`plan.seedings.${each}`)}
              onChange={(seeding) => changePlan({ seeding })}
            />
          )}
          {!isFixed && hasWindow(plan) && <WindowFields {...window} />}
          {!isFixed && hasWindow(plan) && isSeeded(format) && <CutField {...window} />}
          {!isFixed && format === 'knockout' && (
            <Toggle
              label={t('plan.thirdPlace')}
              value={plan.thirdPlace}
              onChange={(thirdPlace) => changePlan({ thirdPlace })}
            />
          )}
        </div>
        <div>
          <Choice label={t('options.mode')} value={value.mode} values={MODES} onChange={(mode) => onChange({ mode })} />
          <Choice
            label={t('options.level')}
            value={value.level}
            values={range(RANGES.startLevel)}
            onChange={(level) => onChange({ level, plan: { ...plan, levels: levelsBetween(level, plan.levels?.max) } })}
          />
          {!isFixed && isSeeded(format) && (
            <Choice
              label={t('plan.levels')}
              about={t('plan.about.levels')}
              value={plan.levels?.max ?? value.level}
              values={range({ min: value.level, max: RANGES.startLevel.max })}
              text={(max) =>
                max > value.level ? `${plan.levels?.min ?? value.level}-${max}` : describeSwitch(t, false)
              }
              onChange={(max) => changePlan({ levels: levelsBetween(value.level, max) })}
            />
          )}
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
          {isNewBracket && number('semiFirstTo', MOST_WINS, firstTo)}
          {isNewBracket && number('finalFirstTo', MOST_WINS, winsBefore(value, 1))}
        </div>
      </div>
      <About otherwise={t(`formats.${format}.about`)} />
    </Box>
  );
}
