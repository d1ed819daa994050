import { localDial, type Options, RoomServer, SERVER_TICK } from '@longbar/match';
import type { Desktop, Hosting } from '@longbar/platform';
import i18next from 'i18next';
import { atom, onMount } from 'nanostores';
import { type Pad, padKey } from '../input/devices';
import { PlayerInput } from '../input/player-input';
import { withoutSleep } from '../loop/clock';
import { playerName } from '../storage/stores';
import type { Services } from '../ui/services';
import { type RoomEndpoint, RoomSession, type SessionServices } from './room-session';

export function joinRoom(services: Services, address: string, pin: string | undefined): RoomSession {
  const { platform, surroundings, tokens } = services;
  // A browser has the room's own address. One that was typed may be good for this machine only.
  const invitations = platform.desktop ? undefined : atom([address]);
  const endpoint: RoomEndpoint = { kind: 'joined', dial: platform.dial, address, now: surroundings.now, invitations };
  const introduction = { name: playerName(services), pin, formerToken: tokens.get(address) };
  const session = new RoomSession(services, endpoint, introduction, new PlayerInput());
  session.client.subscribe(() => session.client.token && tokens.set(address, session.client.token));
  return session;
}

export async function hostRoom(
  services: Services,
  desktop: Desktop,
): Promise<RoomSession | Extract<Hosting, { ok: false }>> {
  const { platform, surroundings, settings } = services;
  const hosting = await desktop.host(settings.value.port, settings.value.hosting);
  if (!hosting.ok) return hosting;
  const { port, addresses, key } = hosting;
  const invitations = atom(addresses);
  onMount(invitations, () => desktop.watchAddresses(invitations.set));
  const place = { dial: platform.dial, address: `127.0.0.1:${port}`, now: surroundings.now, invitations };
  const endpoint: RoomEndpoint = { kind: 'hosted', ...place, close: () => desktop.stopHosting() };
  return new RoomSession(services, endpoint, { name: playerName(services), key }, new PlayerInput());
}

export type Opponent = { kind: 'cpu' } | { kind: 'keys' } | { kind: 'pad'; pad: Pad };

/** A room inside this page, with the same server as any other. The first game starts by itself. */
export function openVersus(
  services: SessionServices & Pick<Services, 'settings'>,
  options: Options,
  opponent: Opponent,
): RoomSession {
  const { surroundings, settings, devices } = services;
  const key = surroundings.secret();
  const now = withoutSleep(surroundings.now);
  const server = new RoomServer({ options, key, pin: null, local: true }, { ...surroundings, now });
  const timer = setInterval(() => server.tick(), SERVER_TICK);
  const dial = localDial(server, (deliver) => queueMicrotask(deliver));
  const theirs = opponent.kind === 'pad' ? devices.echoes.twinsOf(opponent.pad).map(padKey) : [];
  const isTheirs = (pad: Pad): boolean => theirs.includes(padKey(pad));
  const session = new RoomSession(
    services,
    { kind: 'local', dial, address: 'local', now, close: async () => clearInterval(timer) },
    { name: playerName(services), key },
    new PlayerInput(opponent.kind === 'keys' ? 'leftKeys' : 'keys', (pad) => !isTheirs(pad)),
  );
  if (opponent.kind === 'cpu') session.addCpu(settings.value.strength);
  else
    session.addPerson(
      settings.value.secondName || i18next.t('player.second'),
      new PlayerInput(opponent.kind === 'keys' ? 'rightKeys' : null, isTheirs),
    );
  const stop = session.client.subscribe(() => {
    stop();
    session.client.send({ type: 'ready', ready: true });
  });
  return session;
}
