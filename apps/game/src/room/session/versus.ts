import { localDial, matchOf, NO_HANDICAP, type Options, RoomServer, SERVER_TICK, withoutSleep } from '@longbar/match';
import i18next from 'i18next';
import { PlayerInput } from '../../input/player-input';
import { type Pad, padKey } from '../../input/stroke';
import { playerName } from '../../storage/stores';
import type { Services } from '../../ui/services';
import { RoomSession, type SessionServices } from './room-session';

export type Opponent = { kind: 'cpu' } | { kind: 'keys' } | { kind: 'pad'; pad: Pad };

/** A room inside this page, with the same server as any other. More than two run a race. The first game starts by itself. */
export function openVersus(
  services: SessionServices & Pick<Services, 'settings'>,
  chosen: Options,
  opponents: readonly Opponent[],
): RoomSession {
  const { surroundings, settings, devices } = services;
  const { strength, secondName, handicaps } = settings.value;
  const players = opponents.length + 1;
  const options: Options = { ...chosen, plan: { ...chosen.plan, format: players > 2 ? 'race' : 'winner-stays' } };
  const key = surroundings.secret();
  const now = withoutSleep(surroundings.now);
  const terms = { options, key, pin: null, local: true, startsAt: players };
  const server = new RoomServer(terms, { ...surroundings, now });
  const timer = setInterval(() => server.tick(), SERVER_TICK);
  const dial = localDial(server, (deliver) => queueMicrotask(deliver));
  const padsOf = (opponent: Opponent): string[] =>
    opponent.kind === 'pad' ? devices.echoes.twinsOf(opponent.pad).map(padKey) : [];
  const theirs = opponents.flatMap(padsOf);
  const session = new RoomSession(
    services,
    { kind: 'local', dial, address: 'local', now, close: async () => clearInterval(timer) },
    { name: playerName(services), key },
    new PlayerInput(
      opponents.some(({ kind }) => kind === 'keys') ? 'leftKeys' : 'keys',
      (pad) => !theirs.includes(padKey(pad)),
    ),
  );
  const others = opponents.map((opponent, index) => {
    if (opponent.kind === 'cpu') return session.addCpu(strength);
    const own = padsOf(opponent);
    const name = (index === 0 && secondName) || i18next.t('player.numbered', { number: index + 2 });
    return session.addPerson(
      name,
      new PlayerInput(opponent.kind === 'keys' ? 'rightKeys' : null, (pad) => own.includes(padKey(pad))),
    );
  });
  const { client } = session;
  const start = (): void => {
    const members = [client, ...others].flatMap(({ membership }) => membership?.id ?? []);
    if (members.length < players || !client.membership || !matchOf(client.membership.room, client.membership.id))
      return;
    for (const stop of stops) stop();
    for (const [index, member] of members.entries())
      client.send({ type: 'handicap', member, handicap: handicaps[index] ?? NO_HANDICAP });
    client.send({ type: 'ready', ready: true });
  };
  const stops = [client, ...others].map((each) => each.subscribe(start));
  return session;
}
