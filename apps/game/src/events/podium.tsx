import type { Standing } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDAL_SPRITES, TROPHY } from '../art/icons';
import { Icon } from '../ui/pictures';
import styles from './podium.module.css';

/** The names that fit over one step. */
const MOST_NAMES = 4;

/** Only for an event or a race that has a winner. Those who share a place share its step. */
export function Podium({
  standings,
  className = '',
}: {
  standings: readonly Pick<Standing, 'id' | 'name' | 'place'>[];
  className?: string;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <ol className={`${styles.podium} ${className}`} aria-label={t('event.tabs.podium')}>
      {MEDAL_SPRITES.map((medal, index) => {
        const rows = standings.filter(({ place }) => place === index + 1);
        const named = rows.length > MOST_NAMES ? rows.slice(0, MOST_NAMES - 1) : rows;
        return (
          rows.length > 0 && (
            <li key={rows[0]?.id} data-place={index + 1}>
              <Icon sprite={index === 0 ? TROPHY : medal} scale={index === 0 ? 3 : 2} />
              {named.map(({ id, name }) => (
                <bdi key={id}>{name}</bdi>
              ))}
              {rows.length > named.length && <bdi>{`+${rows.length - named.length}`}</bdi>}
              <span className={styles.step}>{index + 1}</span>
            </li>
          )
        );
      })}
    </ol>
  );
}
