import { RANGES, RULE_CHOICES, type Rules } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, range, Toggle } from '../ui/choice';
import { Dialog } from '../ui/screen';

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
  onClose(): void;
}

export function CustomRules({ rules, onChange, onClose }: Props): ReactElement {
  const { t } = useTranslation();
  const field = <Rule extends keyof Rules>(
    rule: Rule,
  ): { label: string; value: Rules[Rule]; onChange(value: Rules[Rule]): void } => ({
    label: t(`custom.rules.${rule as keyof Rules}`),
    value: rules[rule],
    onChange: (value) => onChange({ ...rules, [rule]: value }),
  });
  return (
    <Dialog title={t('custom.title')} className="wide" onBack={onClose} closeLabel={t('menu.done')}>
      <div className="columns">
        <div className="start">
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
        </div>
      </div>
    </Dialog>
  );
}
