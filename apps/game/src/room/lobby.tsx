import { keepingSeries, mayRelease, memberOf, type Options, SEATS, type Seat, seatOf } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { GameFields } from '../setup/game-fields';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { UnboundWarning } from '../ui/hints';
import { Screen } from '../ui/screen';
import { useSettings } from '../ui/services';
import { ifFieldsAreValid } from '../ui/text-field';
import { Guests } from './guests';
import { Invitation } from './invitation';
import { changed, MatchOptions } from './match-options';
import { MainButton, type RoomProps } from './place-buttons';
import { Onlookers, OptionsList, Standings, statusOf } from './room-facts';
import { SeriesEnd } from './series-end';

export function Lobby({
  session,
  membership,
  onLeave,
  onEscape,
  onSettings,
}: RoomProps & { onLeave(): void; onEscape(): void; onSettings(): void }): ReactElement {
  const { t } = useTranslation();
  const [open, setOpen] = useState<'options' | 'guests' | null>(null);
  const { room, id } = membership;
  const close = (): void => setOpen(null);
  if (open && room.host !== id) close();
  if (open === 'options') return <RoomOptions session={session} membership={membership} onClose={close} />;
  return (
    <Screen
      title={t('room.lobby')}
      onBack={onLeave}
      onEscape={onEscape}
      backLabel={t('room.leave')}
      actions={
        <>
          <MainButton session={session} membership={membership} readyLabel={t('room.ready')} />
          {seatOf(room, id) !== null && (
            <ConfirmButton
              question={t('confirm.watch')}
              warning={t('confirm.watchWarning')}
              harmless={!room.wins.some(Boolean)}
              onConfirm={() => session.client.send({ type: 'seat', wanted: false })}
            >
              {t('room.watch')}
            </ConfirmButton>
          )}
          {room.host === id && <Button onPress={() => setOpen('options')}>{t('room.options')}</Button>}
          {room.host === id && <Button onPress={() => setOpen('guests')}>{t('room.guests')}</Button>}
          {room.host !== id && room.owner === id && (
            <Button onPress={() => session.client.send({ type: 'host', member: id })}>{t('room.takeHost')}</Button>
          )}
          <Button onPress={onSettings}>{t('home.settings')}</Button>
        </>
      }
    >
      <div className="lobby">
        <div className="seats">
          {SEATS.map((seat) => (
            <SeatCard key={seat} session={session} membership={membership} seat={seat} />
          ))}
        </div>
        <OptionsList options={room.options} />
        <div>
          <Standings room={room} most={6} />
          <Onlookers room={room} />
          {seatOf(room, id) !== null && <UnboundWarning rules={room.options.rules} />}
          {room.phase.kind === 'lobby' && room.phase.aborted && (
            <p className="warning">{t(room.phase.broken ? 'room.broken' : 'room.aborted')}</p>
          )}
          <SeriesEnd room={room} />
        </div>
        {session.endpoint.invitations && (
          <Invitation session={session} membership={membership} addresses={session.endpoint.invitations} />
        )}
      </div>
      {open === 'guests' && <Guests session={session} membership={membership} onClose={close} />}
    </Screen>
  );
}

function SeatCard({ session, membership: { room, id: own }, seat }: RoomProps & { seat: Seat }): ReactElement {
  const { t } = useTranslation();
  const member = memberOf(room, room.seats[seat]);
  const status = statusOf(member);
  const tags = [member?.id === own && t('match.you'), member && member.id === room.host && t('room.host')];
  return (
    <div className="seat" data-seat={seat} data-status={status}>
      <span className="note">{[t('room.seat', { seat: seat + 1 }), ...tags].filter(Boolean).join(' · ')}</span>
      <bdi className="label">{member?.name ?? '-'}</bdi>
      <span className="status">{t(`room.statuses.${status}`)}</span>
      {member && mayRelease(room, own, member.id) && (
        <ConfirmButton
          className="button release"
          question={t('confirm.release', { name: member.name })}
          warning={room.wins.some(Boolean) ? t('confirm.releaseWarning') : undefined}
          onConfirm={() => session.client.send({ type: 'release', member: member.id })}
        >
          {t('room.release')}
        </ConfirmButton>
      )}
      {room.wins.some((wins) => wins > 0) && <span className="wins">{room.wins[seat]}</span>}
    </div>
  );
}

/** Each change goes to the room at once, so that everyone sees it. */
function RoomOptions({ session, membership, onClose }: RoomProps & { onClose(): void }): ReactElement {
  const [, changeSettings] = useSettings();
  const { t } = useTranslation();
  const [options, setOptions] = useState(membership.room.options);
  const onChange = (change: Partial<Options>): void => {
    const hosting = keepingSeries(changed(options, change), membership.room.wins);
    setOptions(hosting);
    changeSettings({ hosting });
    session.client.send({ type: 'options', options: hosting });
  };
  return (
    <Screen
      title={t('room.options')}
      onBack={() => ifFieldsAreValid(onClose)}
      backLabel={t('menu.done')}
      actions={<MatchOptions options={options} onChange={onChange} />}
    >
      <GameFields value={options} onChange={onChange} />
    </Screen>
  );
}
