import type { Schedule, Standing } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDAL_SPRITES, TROPHY } from '../art/icons';
import { Icon } from '../ui/pictures';
import styles from './podium.module.css';

/** A knockout that was ended early has many in the first place, and so no podium. */
export function hasPodium({ finished, standings }: Pick<Schedule, 'finished' | 'standings'>): boolean {
  return finished && standings.filter(({ place }) => place === 1).length <= 2;
}

/** A knockout has two third places, which share the step. */
export function Podium({ standings }: { standings: readonly Standing[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <ol className={styles.podium} aria-label={t('event.tabs.podium')}>
      {MEDAL_SPRITES.map((medal, index) => {
        const rows = standings.filter(({ place }) => place === index + 1).slice(0, 2);
        return (
          rows.length > 0 && (
            <li key={rows[0]?.id} data-place={index + 1}>
              <Icon sprite={index === 0 ? TROPHY : medal} scale={index === 0 ? 3 : 2} />
              {rows.map(({ id, name }) => (
                <bdi key={id}>{name}</bdi>
              ))}
              <span className={styles.step}>{index + 1}</span>
            </li>
          )
        );
      })}
    </ol>
  );
}
