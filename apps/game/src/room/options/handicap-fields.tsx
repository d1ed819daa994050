import { RANGES } from '@longbar/engine';
import type { Handicap, Options } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, range, Toggle } from '../../ui/choice';

interface Props {
  value: Handicap;
  onChange(value: Handicap): void;
  /** Those of the games that the handicap is for. */
  options: Options;
}

/** One person's handicap. A row is left out if it could change nothing. */
export function HandicapFields({ value, onChange, options }: Props): ReactElement {
  const { t } = useTranslation();
  const isParty = options.plan.format === 'party';
  const own = (field: 'level' | 'height' | 'speed', label: string): ReactElement => (
    <Choice
      label={label}
      about={t(`handicap.about.${field === 'level' && isParty ? 'partyLevel' : field}`)}
      value={value[field]}
      values={[null, ...range(field === 'height' ? RANGES.startHeight : RANGES.startLevel)]}
      text={(number) => (number === null ? t('handicap.same') : String(number))}
      onChange={(number) => onChange({ ...value, [field]: number })}
    />
  );
  const aids = (['ghost', 'hold'] as const).filter((aid) => !options.rules[aid]);
  return (
    <>
      {own('level', t('options.level'))}
      {options.mode === 'B' && own('height', t('options.height'))}
      {(!isParty || value.speed !== null) && own('speed', t('handicap.speed'))}
      {aids.map((aid) => (
        <Toggle
          key={aid}
          label={t(`custom.rules.${aid}`)}
          about={t(`handicap.about.${aid}`)}
          value={value[aid]}
          onChange={(on) => onChange({ ...value, [aid]: on })}
        />
      ))}
    </>
  );
}
