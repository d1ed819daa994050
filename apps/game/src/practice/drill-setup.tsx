import { snapshotOf, startPlay } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Well } from '../board/well';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { UnboundWarning } from '../ui/hints';
import { Screen } from '../ui/screen';
import { useDisplay, useNarrow, useServices } from '../ui/services';
import { Best, TermsFields } from './drill-fields';
import styles from './drill-setup.module.css';
import { DRILLS, type OptionName, type OptionWord } from './drills';
import { exerciseOf, optionsOf } from './plans';

const EXAMPLE_SEED = '5EED12';

interface Props {
  drill: keyof typeof DRILLS;
  onStart(): void;
  onBack(): void;
}

export function DrillSetup({ drill, onStart, onBack }: Props): ReactElement {
  const { t } = useTranslation();
  const { practice, sound } = useServices();
  const display = useDisplay();
  const narrow = useNarrow();
  const stored = useStore(practice.store);
  const options = optionsOf(stored, drill);
  const { setup, target } = exerciseOf(stored, drill, EXAMPLE_SEED);
  useEffect(() => sound.warmUp(), [sound]);
  const choose = (name: string, value: string | number): void =>
    practice.update((before) => ({
      ...before,
      options: { ...before.options, [drill]: { ...options, [name]: value } },
    }));
  return (
    <Screen
      title={t(`drills.${drill}.name`)}
      onBack={onBack}
      actions={
        <Button first onPress={onStart}>
          {t('menu.start')}
        </Button>
      }
    >
      <div className={`fill ${styles.drillSetup}`}>
        {!narrow && (
          <Well
            feed={atom(snapshotOf(startPlay(setup)))}
            rules={setup.rules}
            display={display}
            target={target}
            label={t('practice.example')}
          />
        )}
        <Box>
          <p className="help">
            <span className={styles.aboutDrill}>{t(`drills.${drill}.about`)}</span>
            {t(`drills.${drill}.goal`)}
          </p>
          <div>
            {Object.entries(DRILLS[drill].choices).map(([name, values]) => (
              <Choice
                key={name}
                label={t(`drillOptions.names.${name as OptionName}`)}
                value={options[name] ?? ''}
                values={values}
                text={(value) =>
                  typeof value === 'number' ? String(value) : t(`drillOptions.words.${value as OptionWord}`)
                }
                onChange={(value) => choose(name, value)}
              />
            ))}
            <TermsFields />
          </div>
          <Best drill={drill} />
          <UnboundWarning rules={setup.rules} />
        </Box>
      </div>
    </Screen>
  );
}
