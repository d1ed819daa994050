import { PRESETS, type PresetName, type Rules, type RulesetName, rulesetName, rulesKey } from '@longbar/engine';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeRulesKey } from '../text/describe';
import { Button } from '../ui/button';
import { Choice, Toggle } from '../ui/choice';
import { useSettings } from '../ui/services';
import { CustomRules } from './custom-rules';
import styles from './game-fields.module.css';

/** The other rulesets are under Custom. */
const ON_SHOW: readonly PresetName[] = ['nes', 'tournament', 'ten-lines', 'assisted'];

/** The ruleset, and DAS only, which goes with any. */
export function RulesFields({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }): ReactElement {
  const { t } = useTranslation();
  const [{ customRules }, changeSettings] = useSettings();
  const { dasOnly, ...base } = rules;
  const name = rulesetName(base);
  const shown = ON_SHOW.find((each) => each === name);
  // Custom rules that happen to equal a ruleset on show stay custom while they are being edited.
  const [isCustom, setCustom] = useState(!shown);
  const [editing, setEditing] = useState(false);
  const customName = isCustom && !shown ? describeRulesKey(t, rulesKey(base)) : t('rulesets.custom.name');
  return (
    <>
      <div className={styles.ruleset}>
        <Choice<RulesetName>
          label={t('options.rules')}
          about={t(`rulesets.${isCustom && shown ? 'custom' : name}.about`)}
          value={(!isCustom && shown) || 'custom'}
          values={[...ON_SHOW, 'custom']}
          text={(each) => (each === 'custom' ? customName : t(`rulesets.${each}.name`))}
          onChange={(each) => {
            setCustom(each === 'custom');
            onChange({ ...(each === 'custom' ? customRules : PRESETS[each]), dasOnly });
          }}
        />
      </div>
      {isCustom && (
        <Button className="row" onPress={() => setEditing(true)}>
          {t('custom.edit')}
        </Button>
      )}
      <Toggle
        label={t('custom.rules.dasOnly')}
        about={t('options.about.dasOnly')}
        value={dasOnly ?? false}
        onChange={(on) => onChange({ ...base, dasOnly: on || undefined })}
      />
      {editing && (
        <CustomRules
          rules={base}
          onClose={() => setEditing(false)}
          onChange={(edited) => {
            changeSettings({ customRules: edited });
            onChange({ ...edited, dasOnly });
          }}
        />
      )}
    </>
  );
}
