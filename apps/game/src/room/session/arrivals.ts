// Keeps the people at this device in step with the room: who has gone, who is called here, and who has the host's role.
import type { RoomClient, Station } from '@longbar/match';
import { closeStay } from '../../storage/stays';
import { describeDisconnect } from '../../text/describe';
import type { Services } from '../../ui/services';
import type { Person } from './person';
import type { StayServices } from './stay-keeper';

/** The people whom the room still has. The others' stays and records are closed, and a notice says why they are out. */
export function withoutGone(services: StayServices & Pick<Services, 'notices'>, people: readonly Person[]): Person[] {
  for (const { client, records } of people) {
    if (client.status.kind !== 'gone' || !records) continue;
    const { cause } = client.status;
    if (client.token && cause.reason !== 'replaced') closeStay(services.stays, client.token);
    if (cause.reason !== 'left') services.notices.post('room', (t) => describeDisconnect(t, cause));
    void records.history.close();
  }
  return people.filter(({ client }) => client.status.kind !== 'gone');
}

/** Only the lobby has the host's buttons, so someone who was brought along hands the role to the lobby's `owner`. */
export function passRoleToLobby(owner: RoomClient, people: readonly Person[]): void {
  const { id, room } = owner.membership ?? {};
  const host = people.find(({ client }) => client.membership?.id === room?.host);
  if (id && host?.records && host.client !== owner) host.client.send({ type: 'host', member: id });
}

/** The members who are called to this station and have no client here yet. */
export function guestsToSeat(station: Station | undefined, people: readonly Person[]): number[] {
  return station?.guests.filter((id) => !people.some(({ called }) => called === id)) ?? [];
}
