import { REGIONS } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, Toggle } from '../ui/choice';
import { useServices } from '../ui/services';
import { figureName, formatFigure } from './describe';
import styles from './drill-setup.module.css';
import type { DrillName } from './drills';
import type { Terms } from './exercise';
import { bestAt } from './plans';

/** The options that all drills with a game share. */
export function TermsFields(): ReactElement {
  const { t } = useTranslation();
  const { practice } = useServices();
  const { terms } = useStore(practice.store);
  const change = (changed: Partial<Terms>): void =>
    practice.update((before) => ({ ...before, terms: { ...before.terms, ...changed } }));
  return (
    <>
      <Choice
        label={t('options.region')}
        value={terms.region}
        values={REGIONS}
        text={(region) => t(`options.regions.${region}`)}
        onChange={(region) => change({ region })}
      />
      <Toggle label={t('custom.rules.dasOnly')} value={terms.dasOnly} onChange={(dasOnly) => change({ dasOnly })} />
    </>
  );
}

export function Best({ drill }: { drill: DrillName }): ReactElement {
  const { t } = useTranslation();
  const best = bestAt(useStore(useServices().practice.store), drill);
  return (
    <p className={styles.best}>
      <span>{`${t('practice.best')} · ${figureName(t, drill)}`}</span>
      <span className="figure" data-figure="best">
        {formatFigure(drill, best)}
      </span>
    </p>
  );
}
