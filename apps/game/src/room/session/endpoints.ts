import type { Options } from '@longbar/match';
import type { Desktop, Hosting } from '@longbar/platform';
import { atom, onMount } from 'nanostores';
import { closeStay, type Handover } from '../../storage/stays';
import { describeDisconnect } from '../../text/describe';
import type { Services } from '../../ui/services';
import { type RoomEndpoint, RoomSession } from './room-session';
import { personOf } from './stay-keeper';

type HostingFault = Extract<Hosting, { ok: false }>;

/** An address as it was typed, without the query of a link. */
export function withoutQuery(address: string): string {
  return address.replace(/\/?\?.*/, '');
}

/** The room knows a person who comes back by the token of their last stay in it, and its organiser by the link. */
export function joinRoom(services: Services, typed: string, pin?: string, handover?: Handover): RoomSession {
  const { platform, surroundings, notices } = services;
  const address = withoutQuery(typed);
  const key = /[?&]organiser=(\w*)/.exec(platform.link?.read() ?? typed)?.[1]?.slice(0, 100);
  // A browser has the room's own address. One that was typed may be good for this machine only.
  const invitations = platform.desktop ? undefined : atom([address]);
  const endpoint: RoomEndpoint = { kind: 'joined', dial: platform.dial, address, now: surroundings.now, invitations };
  const session = new RoomSession(
    services,
    endpoint,
    { pin, key, formerToken: handover?.stay.token },
    undefined,
    handover,
  );
  const stop = session.client.subscribe(() => {
    const { id, room } = session.client.membership ?? {};
    stop();
    if (!room || key === undefined) return;
    platform.link?.shorten();
    if (room.host !== id) notices.post('room', (t) => t('room.wrongLink'));
  });
  return session;
}

export async function hostRoom(
  services: Services,
  desktop: Desktop,
  options: Options,
): Promise<RoomSession | HostingFault> {
  return enterHosted(services, desktop, await desktop.host(services.settings.value.port, options));
}

/** With a `handover`, the room is that of its stay, opened again. */
function enterHosted(
  services: Services,
  desktop: Desktop,
  hosting: Hosting,
  handover?: Handover,
): RoomSession | HostingFault {
  const { platform, surroundings } = services;
  if (!hosting.ok) return hosting;
  const { port, addresses, key } = hosting;
  const invitations = atom(addresses);
  onMount(invitations, () => desktop.watchAddresses(invitations.set));
  const place = { dial: platform.dial, address: `127.0.0.1:${port}`, port, now: surroundings.now, invitations };
  const endpoint: RoomEndpoint = { kind: 'hosted', ...place, close: (mayReopen) => desktop.stopHosting(mayReopen) };
  return new RoomSession(services, endpoint, { key, formerToken: handover?.stay.token }, undefined, handover);
}

/** Takes the player back into the room of a stay. If that fails, a notice says why. */
export async function returnToRoom(services: Services, handover: Handover): Promise<RoomSession | null> {
  const {
    platform: { desktop },
    notices,
  } = services;
  const { port, address, token } = handover.stay;
  await services.people.choose(personOf(services, handover.stay) ?? '');
  const session =
    port && desktop
      ? enterHosted(services, desktop, await desktop.resumeHosting(port), handover)
      : joinRoom(services, address, undefined, handover);
  if (!(session instanceof RoomSession)) {
    notices.post('room', (t) => t(`host.faults.${session.fault}`, { port }));
    return null;
  }
  const { client } = session;
  await new Promise<void>((resolve) => client.subscribe(resolve));
  const { status } = client;
  if (status.kind === 'gone') {
    notices.post('room', (t) => describeDisconnect(t, status.cause));
    void session.leave();
    return null;
  }
  // The room has forgotten the player, who is now there as someone new.
  if (client.token !== token) closeStay(services.stays, token);
  return session;
}
