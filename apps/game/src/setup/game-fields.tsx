import { REGIONS } from '@longbar/engine';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeRules } from '../text/describe';
import { About } from '../ui/about';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Dialog } from '../ui/screen';
import { ifFieldsAreValid } from '../ui/text-field';
import type { ChoiceProps } from './choices';
import { SeedField } from './fields';
import styles from './game-fields.module.css';
import { RulesFields } from './rules-fields';

interface Props extends ChoiceProps {
  /** The boxes of the main decisions. */
  main: ReactNode;
  /** Shown in a box under them. */
  children?: ReactNode;
  /** Further rows for "More options", and a phrase for each of them that is worth knowing without opening it. */
  more?: ReactNode;
  summary?: readonly string[];
}

/** What is chosen before any game: the main decisions, and one screen for all the rest. */
export function GameFields({ value, onChange, main, children, more, summary = [] }: Props): ReactElement {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = (): void => ifFieldsAreValid(() => setOpen(false));
  return (
    <div className={`fill ${styles.gameFields}`}>
      {main}
      <div className={styles.extras}>
        {children && <Box>{children}</Box>}
        <Box className={`overlaid ${styles.more}`}>
          <Button className="" aria-label={t('options.more')} onPress={() => setOpen(true)} />
          <div className="face">
            <b>{t('options.more')}</b>
            <span className="help">
              {[describeRules(t, value), ...summary, value.seed].filter(Boolean).join(' · ')}
            </span>
          </div>
        </Box>
      </div>
      {open && (
        <Dialog title={t('options.more')} className="wide" onBack={close} closeLabel={t('menu.done')}>
          <div className="columns">
            <div>
              <RulesFields rules={value.rules} onChange={(rules) => onChange({ rules })} />
              <Choice
                label={t('options.region')}
                about={t('options.about.region')}
                value={value.region}
                values={REGIONS}
                text={(region) => t(`options.regions.${region}`)}
                onChange={(region) => onChange({ region })}
              />
              <SeedField seed={value.seed} onChange={(seed) => onChange({ seed })} />
            </div>
            <div>{more}</div>
          </div>
          <About className={styles.meaning} />
        </Dialog>
      )}
    </div>
  );
}
