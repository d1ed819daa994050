import { KEEPER_TICK, localDial, type Options, RoomKeeper } from '@longbar/match';
import type { Desktop, Hosting } from '@longbar/platform';
import i18next from 'i18next';
import { randomId, surroundings } from '../chance';
import { withoutSleep } from '../clock/without-sleep';
import type { Pad } from '../input/devices';
import { hands } from '../input/steering';
import { platform } from '../platform';
import { playerName, settings } from '../stored/files';
import { Party } from './party';

const { now } = surroundings;

export function joinRoom(address: string, pin: string | undefined): Party {
  const { dial } = platform;
  const close = async (): Promise<void> => undefined;
  // A browser has the room's own address. One that was typed may be good for this machine only.
  const invitations = platform.desktop ? [] : [address];
  return new Party({ kind: 'joined', dial, address, now, invitations, close }, { name: playerName(), pin }, hands());
}

export async function hostRoom(desktop: Desktop): Promise<Party | Extract<Hosting, { ok: false }>> {
  const hosting = await desktop.host(settings.value.port, settings.value.hosting);
  if (!hosting.ok) return hosting;
  const { port, addresses: invitations, key } = hosting;
  const close = (): Promise<void> => desktop.stopHosting();
  const venue = { kind: 'hosted', dial: platform.dial, address: `127.0.0.1:${port}`, now, invitations, close } as const;
  return new Party(venue, { name: playerName(), key }, hands());
}

export type Opponent = { kind: 'cpu' } | { kind: 'keys' } | { kind: 'pad'; pad: Pad };

/** A room inside this page, with the same referee as any other. The first game starts by itself. */
export function openVersus(options: Options, opponent: Opponent): Party {
  const key = randomId();
  const awake = withoutSleep(now);
  const keeper = new RoomKeeper({ options, key, pin: null }, { ...surroundings, now: awake });
  const timer = setInterval(() => keeper.tick(), KEEPER_TICK);
  const dial = localDial(keeper, queueMicrotask.bind(window));
  const close = async (): Promise<void> => clearInterval(timer);
  const isTheirs = (pad: Pad): boolean => opponent.kind === 'pad' && pad.slot === opponent.pad.slot;
  const party = new Party(
    { kind: 'local', dial, address: 'local', now: awake, invitations: [], close },
    { name: playerName(), key },
    hands(opponent.kind === 'keys' ? 'leftKeys' : 'keys', (pad) => !isTheirs(pad)),
  );
  if (opponent.kind === 'cpu') party.bringCpu(settings.value.strength);
  else party.bringPerson(i18next.t('player.second'), hands(opponent.kind === 'keys' ? 'rightKeys' : null, isTheirs));
  const stop = party.client.subscribe(() => {
    stop();
    party.client.send({ type: 'ready', ready: true });
  });
  return party;
}
