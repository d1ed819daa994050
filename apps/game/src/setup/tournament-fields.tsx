import { CAP_EFFECTS, PRESETS, type Rules } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, range, Toggle } from '../ui/choice';

const CAP_LEVELS = range({ min: 1, max: 59 });

/** The level cap and DAS only, which can be added to any rules. */
export function TournamentFields({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }): ReactElement {
  const { t } = useTranslation();
  const { cap, dasOnly } = rules;
  const { level } = cap ?? PRESETS.tournament.cap;
  return (
    <>
      <Choice
        label={t('custom.rules.cap')}
        value={cap?.effect}
        values={[undefined, ...CAP_EFFECTS]}
        text={(effect) => (effect ? t(`custom.values.${effect}`) : t('menu.off'))}
        onChange={(effect) => onChange({ ...rules, cap: effect && { level, effect } })}
      />
      {cap && (
        <Choice
          label={t('tournament.capLevel')}
          value={level}
          values={CAP_LEVELS}
          onChange={(each) => onChange({ ...rules, cap: { ...cap, level: each } })}
        />
      )}
      <Toggle
        label={t('custom.rules.dasOnly')}
        value={dasOnly ?? false}
        onChange={(on) => onChange({ ...rules, dasOnly: on || undefined })}
      />
    </>
  );
}
