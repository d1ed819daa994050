import {
  baseRuleset,
  EMPTY,
  MODES,
  PRESET_NAMES,
  PRESETS,
  RANGES,
  REGIONS,
  RULE_CHOICES,
  type Rules,
  type RulesetName,
  rulesKey,
} from '@longbar/engine';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drawBlock } from '../board/draw/block';
import type { Context2D } from '../board/draw/canvas';
import { Picture } from '../board/live';
import type { GameChoices } from '../storage/settings';
import { describeRules, describeRulesKey } from '../text/describe';
import { Box, OptionBox } from '../ui/box';
import { Button } from '../ui/button';
import { Choice, range, Toggle } from '../ui/choice';
import { NumberGrid } from '../ui/number-grid';
import { Dialog } from '../ui/screen';
import { useSettings } from '../ui/services';
import { ifFieldsAreValid } from '../ui/text-field';
import { SeedField } from './fields';
import styles from './game-fields.module.css';
import { TournamentFields } from './tournament-fields';

const RULESETS: RulesetName[] = [...PRESET_NAMES, 'custom'];

/** The bottom of a well in each mode. */
const MODE_FIELDS = {
  A: ['.........I', 'J........I', 'JJJ.OO.SSI', 'LZZ.OOSSTI', 'LLZZJJJTTT'],
  B: ['w.l..d.w..', '.dd.wl..lw', 'lw.d.ww.d.', 'd.lw.d.ll.', '.wd.llw.dw'],
};

function drawMode(context: Context2D, mode: keyof typeof MODE_FIELDS): void {
  const look = { rules: PRESETS.nes, level: mode === 'A' ? 8 : 1, patterns: false };
  MODE_FIELDS[mode].forEach((row, y) => {
    for (const [x, cell] of [...row].entries()) if (cell !== EMPTY) drawBlock(context, look, cell, x * 5, y * 5, 5);
  });
}

interface Props {
  value: GameChoices;
  onChange(change: Partial<GameChoices>): void;
  /** Shown in a box under the level. */
  children?: ReactNode;
  /** Extra rows for the "More options" dialog. */
  more?: ReactNode;
}

/** What is chosen before any game: a large box for each main decision, and a button for the rest. */
export function GameFields({ value, onChange, children, more }: Props): ReactElement {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <div className={`fill ${styles.gameFields}`}>
      <OptionBox
        label={t('options.mode')}
        value={value.mode}
        values={MODES}
        onChange={(mode) => onChange({ mode })}
        card={(mode) => (
          <>
            <Picture width={50} height={25} draw={(context) => drawMode(context, mode)} />
            <span>
              <b>{t('stage.mode', { mode })}</b>
              {mode === 'A' ? t('options.endless') : t('options.goal', { count: value.rules.goal })}
            </span>
          </>
        )}
      />
      <div className={styles.start}>
        <NumberGrid
          label={t('options.level')}
          className={styles.levels}
          value={value.level}
          values={range(RANGES.startLevel)}
          onChange={(level) => onChange({ level })}
        />
        {value.mode === 'B' && (
          <NumberGrid
            label={t('options.height')}
            className={styles.heights}
            value={value.height}
            values={range(RANGES.startHeight)}
            onChange={(height) => onChange({ height })}
          />
        )}
      </div>
      <div className={styles.extras}>
        {children && <Box>{children}</Box>}
        <Box className={`overlaid ${styles.more}`}>
          <Button className="" aria-label={t('options.more')} onPress={() => setOpen(true)} />
          <div className="face">
            <b>{t('options.more')}</b>
            <span className="help">{[describeRules(t, value), value.seed].filter(Boolean).join(' · ')}</span>
          </div>
        </Box>
      </div>
      {open && (
        <MoreOptions
          value={value}
          onChange={onChange}
          more={more}
          onClose={() => ifFieldsAreValid(() => setOpen(false))}
        />
      )}
    </div>
  );
}

function MoreOptions({ value, onChange, more, onClose }: Props & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [{ customRules }, changeSettings] = useSettings();
  // Custom rules that happen to equal a preset's stay custom while they are being edited.
  const [ruleset, setRuleset] = useState(baseRuleset(value.rules));
  const [editing, setEditing] = useState<'custom' | 'tournament' | null>(null);
  const close = (): void => setEditing(null);
  const key = rulesKey(value.rules);

  return (
    <Dialog title={t('options.more')} onBack={onClose} closeLabel={t('menu.done')}>
      <Choice
        label={t('options.rules')}
        value={ruleset}
        values={RULESETS}
        text={(name) => t(`rulesets.${name}.name`)}
        onChange={(name) => {
          setRuleset(name);
          onChange({ rules: { ...(name === 'custom' ? customRules : PRESETS[name]), dasOnly: value.rules.dasOnly } });
        }}
      />
      <p className="help">{key.includes('+') ? describeRulesKey(t, key) : t(`rulesets.${ruleset}.about`)}</p>
      {ruleset === 'custom' && (
        <Button className="row" onPress={() => setEditing('custom')}>
          {t('custom.edit')}
        </Button>
      )}
      <Button className="row" onPress={() => setEditing('tournament')}>
        {t('tournament.edit')}
      </Button>
      <Choice
        label={t('options.region')}
        value={value.region}
        values={REGIONS}
        text={(region) => t(`options.regions.${region}`)}
        onChange={(region) => onChange({ region })}
      />
      <SeedField seed={value.seed} onChange={(seed) => onChange({ seed })} />
      {more}
      {editing === 'custom' && (
        <CustomRules
          rules={value.rules}
          onClose={close}
          onChange={(rules) => {
            changeSettings({ customRules: rules });
            onChange({ rules });
          }}
        />
      )}
      {editing === 'tournament' && (
        <Dialog title={t('tournament.title')} onBack={close} closeLabel={t('menu.done')}>
          <TournamentFields
            rules={value.rules}
            onChange={(rules) => {
              setRuleset(baseRuleset(rules));
              onChange({ rules });
            }}
          />
          <p className="help">{t('tournament.about')}</p>
        </Dialog>
      )}
    </Dialog>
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
          <TournamentFields rules={rules} onChange={onChange} />
        </div>
      </div>
    </Dialog>
  );
}
