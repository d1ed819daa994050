import type { Pause, Round } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { ConfirmButton } from '../../ui/confirm';
import { Dialog } from '../../ui/screen';
import { QueueButton } from '../lobby/place-buttons';
import type { RoomProps } from '../room-props';
import type { Person } from '../session/person';

interface Props extends RoomProps {
  round: Round;
  pause: Pause | null;
  /** Which of the people at this machine asked for it; `null` if a pause brought it up. */
  asker: Person | null;
  onClose(): void;
  onSettings(): void;
  /** For someone who only watches. */
  onLobby?(): void;
  onLeave(): void;
}

/** What Pause brings up in a match. Unless the room has paused, play goes on beneath it. */
export function MatchMenu({
  session,
  membership,
  round: { players, race },
  pause,
  asker,
  onClose,
  onSettings,
  onLobby,
  onLeave,
}: Props): ReactElement {
  const { t } = useTranslation();
  const { room, shown } = membership;
  const own = shown?.own;
  const isShared = session.people.players.length > 1;
  const pausing = pause && players[pause.by];
  const pauser = pausing ? session.people.withId(pausing.id) : undefined;
  const { client } = asker ?? pauser ?? session.people.viewer;
  const paused = own && pause?.count === null ? pause : null;
  const mayResume = paused && (pauser || paused.eitherMayResume);
  const carryOn = (): void => {
    if (mayResume) (pauser ?? session.people.viewer).client.command('resume');
    onClose();
  };
  const pausedBy = paused && (paused.interrupted ? t('pause.title') : t('match.pausedBy', { name: pausing?.name }));
  const title = pausedBy ?? t('match.goesOn');
  // The well that is being played stays in view: the player's own or, with two at this machine, the other person's.
  const seat = client.shown?.own?.index ?? 0;
  const playedSeat = race ? 0 : isShared ? 1 - seat : seat;
  const place = paused || onLobby ? '' : `beside-${playedSeat}`;
  const workers = {
    players: (isShared ? session.people.players : [session.people.viewer]).map(({ input }) => input),
    worker: !paused && isShared ? asker?.input : undefined,
  };
  return (
    <Dialog
      title={title}
      className={`list ${place}`}
      onBack={carryOn}
      {...workers}
      guarded={paused !== null && (!pauser || isShared)}
    >
      {paused && !paused.interrupted && !race && (
        <p className="help">
          {mayResume
            ? t('match.pausesLeft', { pauses: players[pauser ? paused.by : (own?.index ?? 0)]?.pausesLeft })
            : t('match.mustWait')}
        </p>
      )}
      <Button first aria-disabled={Boolean(paused && !mayResume)} onPress={carryOn}>
        {t(paused ? 'pause.resume' : 'menu.back')}
      </Button>
      {client.isLive && client.status.kind !== 'gone' && (
        <ConfirmButton
          {...workers}
          question={t('confirm.concede')}
          onConfirm={() => {
            client.concede();
            onClose();
          }}
        >
          {t('match.concede')}
        </ConfirmButton>
      )}
      {!own && <QueueButton session={session} membership={membership} />}
      {onLobby && <Button onPress={onLobby}>{t('room.lobby')}</Button>}
      {room.host === session.client.membership?.id && session.endpoint.kind !== 'local' && (
        <ConfirmButton
          question={t('confirm.abort')}
          onConfirm={() => shown && session.client.send({ type: 'abort', round: shown.round.id })}
        >
          {t('match.abort')}
        </ConfirmButton>
      )}
      <Button onPress={onSettings}>{t('home.settings')}</Button>
      {!session.people.station && <Button onPress={onLeave}>{t('room.leave')}</Button>}
    </Dialog>
  );
}
