import { RANGES } from '@longbar/engine';
import type { Handicap } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, range, Toggle } from '../../ui/choice';

/** One player's own speed, ghost and hold. */
export function HandicapFields({
  value,
  onChange,
}: {
  value: Handicap;
  onChange(value: Handicap): void;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <Choice
        label={t('handicap.speed')}
        value={value.speed}
        values={[null, ...range(RANGES.startLevel)]}
        text={(level) => (level === null ? t('handicap.same') : t('handicap.asLevel', { level }))}
        onChange={(speed) => onChange({ ...value, speed })}
      />
      <p className="help">{t('handicap.about')}</p>
      {(['ghost', 'hold'] as const).map((aid) => (
        <Toggle
          key={aid}
          label={t(`custom.rules.${aid}`)}
          value={value[aid]}
          onChange={(on) => onChange({ ...value, [aid]: on })}
        />
      ))}
    </>
  );
}
