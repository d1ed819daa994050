import { type Rules, replayed, type Snapshot, snapshotOf } from '@longbar/engine';
import { type ReactElement, useEffect, useState } from 'react';
import { FieldPicture } from './pictures';
import { useServices } from './services';

/** The last field of a stored replay's first player, or an empty field if the replay is gone. */
export function FinalField({ id, ...picture }: { id: string; rules: Rules; height: number }): ReactElement {
  const { replays } = useServices();
  const [snapshot, setSnapshot] = useState<Snapshot>();
  useEffect(() => {
    let wanted = true;
    void replays.peek(id).then((replay) => {
      if (wanted) setSnapshot(replay ? snapshotOf(replayed(replay.players[0].recording)) : undefined);
    });
    return () => {
      wanted = false;
    };
  }, [replays, id]);
  return <FieldPicture {...picture} snapshot={snapshot} />;
}
