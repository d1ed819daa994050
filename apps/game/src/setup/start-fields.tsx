import { garbageRows, MODES, PRESETS, RANGES } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawField } from '../board/draw/block';
import type { Context2D } from '../board/draw/canvas';
import { Picture } from '../board/live';
import { OptionBox } from '../ui/box';
import { range } from '../ui/choice';
import { NumberGrid } from '../ui/number-grid';
import type { ChoiceProps } from './choices';
import styles from './game-fields.module.css';

/** The bottom of a well in each mode. */
const MODE_FIELDS = {
  A: ['.........I', 'J........I', 'JJJ.OO.SSI', 'LZZ.OOSSTI', 'LLZZJJJTTT'],
  B: ['w.l..d.w..', '.dd.wl..lw', 'lw.d.ww.d.', 'd.lw.d.ll.', '.wd.llw.dw'],
};

function drawMode(context: Context2D, mode: keyof typeof MODE_FIELDS): void {
  const look = { rules: PRESETS.nes, level: mode === 'A' ? 8 : 1, patterns: false };
  drawField(context, look, MODE_FIELDS[mode], 5);
}

/** The mode, the level and the height, a large box each. */
export function StartFields({ value, onChange }: ChoiceProps): ReactElement {
  const { t } = useTranslation();
  const rows = garbageRows(value.rules, value.height);
  return (
    <>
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
              {mode === 'B' && (
                <span className={styles.height}>
                  {t(rows > 0 ? 'options.heightRows' : 'options.heightNone', { height: value.height, rows })}
                </span>
              )}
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
    </>
  );
}
