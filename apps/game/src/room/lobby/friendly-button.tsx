import { hasFreeSeat, isFriendly, matchAt, matchOf, type Station } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/screen';
import { NameGrid } from '../people/name-grid';
import type { RoomProps } from '../room-props';

/** Asks for a friendly for the people at this device who may have one, or ends theirs. */
export function FriendlyButton({ session, membership: { room } }: RoomProps): ReactElement | null {
  const { t } = useTranslation();
  const here = session.people.station ? [] : session.people.memberships.map(({ id }) => id);
  const playing = here.filter((id) => isFriendly(matchOf(room, id)?.key));
  const wanted = playing.length === 0;
  const senders = wanted ? here.filter((id) => room.freeForFriendlies.includes(id)) : playing;
  if (senders.length === 0) return null;
  const send = (): void => {
    for (const id of senders) session.people.withId(id)?.client.send({ type: 'friendly', wanted });
  };
  return <Button onPress={send}>{t(wanted ? 'friendly.name' : 'friendly.end')}</Button>;
}

/** At a station, those who want a friendly pick their names. */
export function StationFriendly({ session, membership, station }: RoomProps & { station: Station }): ReactElement {
  const { t } = useTranslation();
  const [picking, setPicking] = useState(false);
  const { room, event } = membership;
  const { client } = session;
  const match = isFriendly(station.match) ? matchAt(room, station.match ?? undefined) : undefined;
  const hasSeat = match ? hasFreeSeat(match) && station.seats > 1 : station.match === null;
  const isInEvent = (id: number): boolean => event.entrants.some((each) => each.id === id) || room.queue.includes(id);
  const names = room.members.filter(
    ({ id, device }) =>
      room.freeForFriendlies.includes(id) && isInEvent(id) && (device === null || session.people.withId(id)),
  );
  const mayPick = hasSeat && names.length > 0;
  if (picking && !mayPick) setPicking(false);
  return (
    <>
      {mayPick && <Button onPress={() => setPicking(true)}>{t(match ? 'friendly.join' : 'friendly.name')}</Button>}
      {match && <Button onPress={() => client.send({ type: 'friendly', wanted: false })}>{t('friendly.end')}</Button>}
      {picking && (
        <Dialog
          title={t('friendly.name')}
          className="wide"
          onBack={() => setPicking(false)}
          closeLabel={t('menu.done')}
        >
          <p className="help">{t('friendly.about')}</p>
          <NameGrid names={names} onPick={(member) => client.send({ type: 'friendly', wanted: true, member })} />
        </Dialog>
      )}
    </>
  );
}
