import { baseRuleset, CAP_EFFECTS, PRESET_NAMES, PRESETS, RANGES, RULE_CHOICES, type Rules } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, range, Toggle } from '../ui/choice';
import { Dialog } from '../ui/screen';

const CAP_LEVELS = range({ min: 1, max: 59 });

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
  onClose(): void;
}

export function CustomRules({ rules, onChange, onClose }: Props): ReactElement {
  const { t } = useTranslation();
  const { cap } = rules;
  const ruleset = baseRuleset(rules);
  const field = <Rule extends keyof Rules>(
    rule: Rule,
  ): { label: string; value: Rules[Rule]; onChange(value: Rules[Rule]): void } => ({
    label: t(`custom.rules.${rule as keyof Rules}`),
    value: rules[rule],
    onChange: (value) => onChange({ ...rules, [rule]: value }),
  });
  return (
    <Dialog title={t('custom.title')} className="wide" onBack={onClose} closeLabel={t('menu.done')}>
      <Choice
        label={t('custom.from')}
        value={ruleset}
        values={ruleset === 'custom' ? [ruleset, ...PRESET_NAMES] : PRESET_NAMES}
        text={(name) => t(`rulesets.${name}.name`)}
        onChange={(name) => name !== 'custom' && onChange(PRESETS[name])}
      />
      <p className="help">{t(`rulesets.${ruleset}.about`)}</p>
      <div className="columns">
        <div>
          {(['width', 'height', 'goal', 'topSpeedLevel'] as const).map((rule) => (
            <Choice key={rule} {...field(rule)} values={range(RANGES[rule])} />
          ))}
          {(['ghost', 'hold', 'hardDrop'] as const).map((rule) => (
            <Toggle key={rule} {...field(rule)} />
          ))}
        </div>
        <div>
          {(Object.keys(RULE_CHOICES) as (keyof typeof RULE_CHOICES)[]).map((rule) => (
            <Choice
              key={rule}
              {...field(rule)}
              values={RULE_CHOICES[rule]}
              text={(value) => t(`custom.values.${value}`)}
            />
          ))}
          <Choice
            label={t('custom.rules.cap')}
            value={cap?.effect}
            values={[undefined, ...CAP_EFFECTS]}
            text={(effect) => (effect ? t(`custom.values.${effect}`) : t('menu.off'))}
            onChange={(effect) => onChange({ ...rules, cap: effect && { ...(cap ?? PRESETS.tournament.cap), effect } })}
          />
          {cap && (
            <Choice
              label={t('custom.capLevel')}
              value={cap.level}
              values={CAP_LEVELS}
              onChange={(level) => onChange({ ...rules, cap: { ...cap, level } })}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}
