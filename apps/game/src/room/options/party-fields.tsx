import { TIMINGS } from '@longbar/engine';
import { LIMITS, limitOf, type Options } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDAL_SPRITES } from '../../art/icons';
import type { Sprite } from '../../art/paint';
import type { ChoiceProps } from '../../setup/choices';
import { Box } from '../../ui/box';
import { range } from '../../ui/choice';
import { NumberGrid } from '../../ui/number-grid';
import { Icon } from '../../ui/pictures';
import styles from './room-fields.module.css';

const SECONDS = [30, 45, 60, 90, 120, 180];

/** A party game has no mode or level to choose, since its handicap sets each player's level. */
export function PartyFields({ value, onChange, isFixed }: ChoiceProps<Options> & { isFixed?: boolean }): ReactElement {
  const { t } = useTranslation();
  const { plan } = value;
  const { framesPerSecond } = TIMINGS[value.region];
  return (
    <>
      <Box className={styles.party}>
        <Icon sprite={MEDAL_SPRITES[0] as Sprite} scale={2} />
        <div>
          <p className="warning">{t('party.goal')}</p>
          <p>{t('party.handicap')}</p>
        </div>
      </Box>
      <div className={styles.numbers}>
        <NumberGrid
          label={t('party.rounds')}
          className={styles.rounds}
          value={plan.races}
          values={isFixed ? [plan.races] : range({ min: 1, max: LIMITS.races })}
          onChange={(races) => onChange({ plan: { ...plan, races } })}
        />
        <NumberGrid
          label={t('party.seconds')}
          className={styles.seconds}
          value={Math.round((limitOf(value) ?? 0) / framesPerSecond)}
          values={SECONDS}
          onChange={(seconds) => onChange({ limit: Math.round(seconds * framesPerSecond) })}
        />
      </div>
    </>
  );
}
