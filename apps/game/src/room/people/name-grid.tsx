import type { Entrant } from '@longbar/match';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { usePages } from '../../ui/pages';
import { useNarrow } from '../../ui/services';
import styles from './people.module.css';

const ROWS = 6;

/** Names to pick one's own from. */
export function NameGrid({ names, onPick }: { names: readonly Entrant[]; onPick(id: number): void }): ReactElement {
  const columns = useNarrow() ? 2 : 3;
  const { shown, pager } = usePages(names, ROWS * columns);
  return (
    <>
      <div className={styles.names} style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
        {shown.map(({ id, name }) => (
          <Button key={id} className="row" onPress={() => onPick(id)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {pager}
    </>
  );
}
