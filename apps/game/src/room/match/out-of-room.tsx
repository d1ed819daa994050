import type { RoomClient } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeDisconnect } from '../../text/describe';
import { Dialog } from '../../ui/screen';
import { outcomeOf } from '../session/match-history';

interface Props {
  client: RoomClient;
  /** The dialog lies over the player's game, and says what came of that. */
  overGame?: boolean;
  onLeave(): void;
}

export function OutOfRoom({ client, overGame, onLeave }: Props): ReactElement | null {
  const { t } = useTranslation();
  const cause = client.outBecause;
  const outcome = overGame && outcomeOf(client)?.outcome;
  const waiting = client.status.kind !== 'gone';
  return (
    cause && (
      <Dialog
        title={t('room.over')}
        className={overGame ? undefined : 'wall'}
        onBack={onLeave}
        closeLabel={t('menu.back')}
        guarded
      >
        <p role="alert">{describeDisconnect(t, cause)}</p>
        {outcome === 'won' && <p className="good">{t('match.wonByHostLeaving')}</p>}
        {outcome === 'unknown' && <p>{t('match.unfinished')}</p>}
        {waiting && <p className="help">{t('room.mayReopen')}</p>}
      </Dialog>
    )
  );
}
