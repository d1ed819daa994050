import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { PURPOSES, type Purpose } from './purpose';
import styles from './room-fields.module.css';

interface Props {
  value: Purpose;
  onChange(purpose: Purpose): void;
  /** The purposes that can be chosen, if not all. */
  offered?: readonly Purpose[];
}

/** The first question of a set-up: what the room is for. */
export function PurposeTabs({ value, onChange, offered = PURPOSES }: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <div className={`tabs ${styles.purposes}`}>
      {offered.map((each) => (
        <Button
          key={each}
          className="tab"
          aria-pressed={each === value}
          onPress={() => each !== value && onChange(each)}
        >
          {t(`purposes.${each}`)}
        </Button>
      ))}
    </div>
  );
}
