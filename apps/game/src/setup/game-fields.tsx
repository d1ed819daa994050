import {
  MODES,
  PRESET_NAMES,
  PRESETS,
  RANGES,
  REGIONS,
  RULE_CHOICES,
  type Rules,
  type RulesetName,
  rulesetName,
} from '@longbar/engine';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameChoices } from '../storage/settings';
import { Button } from '../ui/button';
import { Choice, range, Toggle } from '../ui/choice';
import { NumberGrid } from '../ui/number-grid';
import { Dialog } from '../ui/screen';
import { useSettings } from '../ui/services';
import { SeedField } from './fields';

const RULESETS: RulesetName[] = [...PRESET_NAMES, 'custom'];

interface Props {
  value: GameChoices;
  onChange(change: Partial<GameChoices>): void;
  /** More rows for the right column, above the rules. */
  children?: ReactNode;
}

/** What is chosen before any game: the start on the left, the rules on the right. */
export function GameFields({ value, onChange, children }: Props): ReactElement {
  const { t } = useTranslation();
  const [{ customRules }, changeSettings] = useSettings();
  // Custom rules that happen to equal a preset's stay custom while they are being edited.
  const [ruleset, setRuleset] = useState(rulesetName(value.rules));
  const [editing, setEditing] = useState(false);
  return (
    <div className="columns">
      <div className="start">
        <Choice label={t('options.mode')} value={value.mode} values={MODES} onChange={(mode) => onChange({ mode })} />
        <p className="help">{t(`options.modes.${value.mode}`, { goal: value.rules.goal })}</p>
        <NumberGrid
          label={t('options.level')}
          value={value.level}
          values={range(RANGES.startLevel)}
          onChange={(level) => onChange({ level })}
        />
        {value.mode === 'B' && (
          <NumberGrid
            label={t('options.height')}
            value={value.height}
            values={range(RANGES.startHeight)}
            onChange={(height) => onChange({ height })}
          />
        )}
      </div>
      <div>
        {children}
        <Choice
          label={t('options.rules')}
          value={ruleset}
          values={RULESETS}
          text={(name) => t(`rulesets.${name}.name`)}
          onChange={(name) => {
            setRuleset(name);
            onChange({ rules: name === 'custom' ? customRules : PRESETS[name] });
          }}
        />
        <p className="help">{t(`rulesets.${ruleset}.about`)}</p>
        {ruleset === 'custom' && (
          <Button className="row" onPress={() => setEditing(true)}>
            {t('custom.edit')}
          </Button>
        )}
        <Choice
          label={t('options.region')}
          value={value.region}
          values={REGIONS}
          text={(region) => t(`options.regions.${region}`)}
          onChange={(region) => onChange({ region })}
        />
        <SeedField seed={value.seed} onChange={(seed) => onChange({ seed })} />
      </div>
      {editing && (
        <CustomRules
          rules={value.rules}
          onClose={() => setEditing(false)}
          onChange={(rules) => {
            changeSettings({ customRules: rules });
            onChange({ rules });
          }}
        />
      )}
    </div>
  );
}

interface CustomRulesProps {
  rules: Rules;
  onChange(rules: Rules): void;
  onClose(): void;
}

function CustomRules({ rules, onChange, onClose }: CustomRulesProps): ReactElement {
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
