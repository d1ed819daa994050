import type { Setup } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatFactor } from '../text/describe';

/** In a corner of a well: the parts of its handicap that no other figure shows. */
export function HandicapTag({ setup: { party, speed } }: { setup: Setup }): ReactElement | null {
  const { t } = useTranslation();
  if (!party && speed === undefined) return null;
  return (
    <p className="handicap-tag">
      {party && <b>{formatFactor(party.factor)}</b>}
      {speed !== undefined && <span>{t('stage.short.speed', { level: speed })}</span>}
    </p>
  );
}
