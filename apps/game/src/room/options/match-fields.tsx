import { TIMINGS } from '@longbar/engine';
import { LIMITS, MOST_WINS, type Options } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChoiceProps } from '../../setup/choices';
import { Choice, range, Toggle } from '../../ui/choice';
import { applying } from './applying';
import { TitleField } from './event-fields';
import { purposeOf } from './purpose';

/** The time limits on offer. 0 is none. */
const MINUTES = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];

/** The rows that a room adds to "More options": those that apply, and that its main screen does not have. */
export function MatchFields({ isLocal, ...choices }: ChoiceProps<Options> & { isLocal?: boolean }): ReactElement {
  const { t } = useTranslation();
  const { value, onChange } = choices;
  const { plan } = value;
  const applies = applying(value, isLocal);
  const purpose = purposeOf(plan);
  const framesPerMinute = 60 * TIMINGS[value.region].framesPerSecond;
  const minutes = Math.round((value.limit ?? 0) / framesPerMinute);
  const toggle = (option: 'attacks' | 'pausing' | 'oneControl'): ReactElement => (
    <Toggle
      label={t(`options.${option}`)}
      about={t(`options.about.${option}`)}
      value={value[option]}
      onChange={(on) => onChange({ [option]: on })}
    />
  );
  const number = (field: 'pairs' | 'races', max: number): ReactElement => (
    <Choice
      label={t(`plan.${field}`)}
      about={t(`options.about.${field}`)}
      value={plan[field]}
      values={range({ min: 1, max })}
      onChange={(count) => onChange({ plan: { ...plan, [field]: count } })}
    />
  );
  return (
    <>
      {purpose === 'match' && (
        <Choice
          label={t('options.firstTo')}
          about={t('options.about.firstTo')}
          value={value.firstTo}
          values={range({ min: 1, max: MOST_WINS })}
          onChange={(firstTo) => onChange({ firstTo })}
        />
      )}
      {isLocal && plan.format === 'race' && number('races', LIMITS.races)}
      {purpose !== 'party' && (
        <Choice
          label={t('options.limit')}
          about={t('options.about.limit')}
          value={minutes}
          values={[...new Set([...MINUTES, minutes])].sort((a, b) => a - b)}
          text={(each) => (each ? `${each}:00` : t('menu.off'))}
          onChange={(each) => onChange({ limit: Math.round(each * framesPerMinute) || undefined })}
        />
      )}
      {applies.attacks && toggle('attacks')}
      {applies.pausing && toggle('pausing')}
      {purpose !== 'party' && toggle('oneControl')}
      {applies.pairs && number('pairs', LIMITS.entrants / 2)}
      {!isLocal && purpose !== 'tournament' && <TitleField {...choices} />}
    </>
  );
}
