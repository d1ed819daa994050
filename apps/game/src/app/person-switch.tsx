import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PersonPicker } from '../setup/person-picker';
import { nameOf } from '../storage/people';
import { Button } from '../ui/button';
import { useAdjust } from '../ui/choice';
import { NameTag } from '../ui/emblem';
import { useServices } from '../ui/services';
import styles from './home.module.css';

/** Who is playing, once there are several people. Left and right turn to another, and a press lists the others. */
export function PersonSwitch(): ReactElement | null {
  const { t } = useTranslation();
  const { people } = useServices();
  const all = useStore(people.all);
  const current = useStore(people.current);
  const [picking, setPicking] = useState(false);
  const ref = useAdjust<HTMLButtonElement>((by) => {
    const next = all.at((all.findIndex(({ id }) => id === current.id) + by) % all.length);
    if (next) void people.choose(next.id);
  });
  if (all.length < 2) return null;
  return (
    <>
      <Button
        ref={ref}
        className={styles.person}
        aria-label={`${t('people.playing')}: ${nameOf(current)}`}
        onPress={() => setPicking(true)}
      >
        <span data-turn="-1" />
        <NameTag profile={current} />
        <span data-turn="1" />
      </Button>
      {picking && (
        <PersonPicker
          title={t('people.who')}
          without={[current.id]}
          onClose={() => setPicking(false)}
          onPick={({ id }) => people.choose(id).then(() => setPicking(false))}
        />
      )}
    </>
  );
}
