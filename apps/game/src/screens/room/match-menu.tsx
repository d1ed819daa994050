import type { RoomPhase } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hands } from '../../input/steering';
import { Button } from '../../menu/button';
import { Dialog } from '../../menu/screen';
import { QueueButton, type RoomProps } from './place-buttons';

interface Props extends RoomProps {
  pause: Extract<RoomPhase, { kind: 'playing' }>['pause'];
  /** Which of the people at this machine asked for it; `null` if a pause brought it up. */
  asker: Hands | null;
  onClose(): void;
  onLeave(): void;
}

/** What Pause brings up in a match. Unless the room has paused, play goes on beneath it. */
export function MatchMenu({ party, visit, pause, asker, onClose, onLeave }: Props): ReactElement | null {
  const { t } = useTranslation();
  const { room, id, table } = visit;
  if (!table) return null;
  const round = table.round.id;
  const pauser = party.people.find(({ client }) => pause && client.state.visit?.table?.own?.seat === pause.by);
  const { client } = (asker === null ? pauser : party.people.find(({ hands }) => hands === asker)) ?? party;
  const paused = table.own && pause?.count === null ? pause : null;
  const mayResume = paused && (pauser || paused.eitherMayResume);
  const carryOn = (): void => {
    if (mayResume) (pauser ?? party).client.send({ type: 'resume', round });
    onClose();
  };
  const title = paused ? t('match.pausedBy', { name: table.round.players[paused.by].name }) : t('match.goesOn');
  // The player's own well stays in view.
  const place = paused || !table.own ? '' : `beside-${client.state.visit?.table?.own?.seat}`;
  return (
    <Dialog
      title={title}
      className={`list ${place}`}
      onBack={carryOn}
      closesOnPause
      wary={paused !== null && (!pauser || party.people.length > 1)}
    >
      {paused && room.phase.kind === 'playing' && (
        <p className="help">
          {mayResume
            ? t('match.pausesLeft', { pauses: room.phase.pausesLeft[pauser ? paused.by : (table.own?.seat ?? 0)] })
            : t('match.mustWait')}
        </p>
      )}
      <Button first aria-disabled={Boolean(paused && !mayResume)} onPress={carryOn}>
        {t(paused ? 'pause.resume' : 'menu.back')}
      </Button>
      {client.state.visit?.table?.isLive && client.state.kind !== 'gone' && (
        <Button
          onPress={() => {
            client.concede();
            onClose();
          }}
        >
          {t('match.concede')}
        </Button>
      )}
      {!table.own && <QueueButton party={party} visit={visit} />}
      {room.host === id && party.venue.kind !== 'local' && (
        <Button onPress={() => party.client.send({ type: 'abort', round })}>{t('match.abort')}</Button>
      )}
      <Button onPress={onLeave}>{t('room.leave')}</Button>
    </Dialog>
  );
}
