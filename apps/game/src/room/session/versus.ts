import {
  type Handicap,
  keepReady,
  localDial,
  matchOf,
  NO_HANDICAP,
  type Options,
  RoomServer,
  SERVER_TICK,
  withoutSleep,
} from '@longbar/match';
import i18next from 'i18next';
import { PlayerInput } from '../../input/player-input';
import { type Pad, padKey } from '../../input/stroke';
import type { Profile } from '../../storage/people';
import type { Settings } from '../../storage/settings';
import { namedFriendKey } from '../../storage/settings-version-1';
import type { Services } from '../../ui/services';
import { RoomSession, type SessionServices } from './room-session';

/** A friend with no `profile` is a guest, who plays with the current person's controls and keeps no records. */
export type Opponent = { kind: 'cpu' } | (({ kind: 'keys' } | { kind: 'pad'; pad: Pad }) & { profile?: Profile });

/** Who plays as each of three opponents, out of `people`. A friend's seat that was never chosen gets the next person. */
export function friendsIn(
  { opponent, others, friends }: Pick<Settings, 'opponent' | 'others' | 'friends'>,
  people: readonly Profile[],
): (Profile | undefined)[] {
  const wanted = [opponent, others[0], others[1]].map((kind, index) =>
    kind && kind !== 'cpu' ? friends[index] : null,
  );
  const free = people.filter(({ id }) => !wanted.includes(id));
  return wanted.map((id, index) =>
    id === null ? undefined : (wanted.indexOf(id) === index && people.find((each) => each.id === id)) || free.shift(),
  );
}

/** A player of Versus, as far as it tells whose handicap is whose. `null` is the current person. */
type Holder = { kind: Opponent['kind']; profile?: Profile } | null;

/** The key of a player's handicap in the settings. It follows a person from seat to seat, and never goes to another. */
export function handicapKey(holder: Holder, seat: number): string {
  if (!holder) return 'own';
  return holder.kind === 'cpu' ? `cpu-${seat + 1}` : (holder.profile?.id ?? `guest-${seat + 1}`);
}

export function handicapOf({ handicaps }: Pick<Settings, 'handicaps'>, holder: Holder, seat: number): Handicap {
  const name = holder?.kind !== 'cpu' && holder?.profile?.name;
  return handicaps[handicapKey(holder, seat)] ?? (name ? handicaps[namedFriendKey(name)] : undefined) ?? NO_HANDICAP;
}

/** More than two run a race, unless it is a party game. */
export function versusOptions(chosen: Options, players: number): Options {
  if (chosen.plan.format === 'party') return chosen;
  return { ...chosen, plan: { ...chosen.plan, format: players > 2 ? 'race' : 'winner-stays' } };
}

/** A room inside this page, with the same server as any other. The first game starts by itself. */
export function openVersus(
  services: SessionServices & Pick<Services, 'settings'>,
  chosen: Options,
  opponents: readonly Opponent[],
): RoomSession {
  const { surroundings, settings, devices, people } = services;
  const { strength, cpuTaps } = settings.value;
  const players = opponents.length + 1;
  const options = versusOptions(chosen, players);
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
    { key },
    new PlayerInput(
      opponents.some(({ kind }) => kind === 'keys') ? 'leftKeys' : 'keys',
      (pad) => !theirs.includes(padKey(pad)),
    ),
  );
  const others = opponents.map((opponent, index) => {
    if (opponent.kind === 'cpu') return session.addCpu({ strength, taps: cpuTaps });
    const own = padsOf(opponent);
    const { kind, profile } = opponent;
    const input = new PlayerInput(
      kind === 'keys' ? 'rightKeys' : null,
      (pad) => own.includes(padKey(pad)),
      profile && (() => people.storesOf(profile.id).settings.value),
    );
    const friend = profile
      ? session.people.add(profile, input)
      : session.people.addGuest(i18next.t('player.numbered', { number: index + 2 }), input);
    keepReady(friend);
    return friend;
  });
  const { client } = session;
  const start = (): void => {
    const members = [client, ...others].flatMap(({ membership }) => membership?.id ?? []);
    if (members.length < players || !client.membership || !matchOf(client.membership.room, client.membership.id))
      return;
    for (const stop of stops) stop();
    for (const [index, member] of members.entries())
      client.send({
        type: 'handicap',
        member,
        handicap: handicapOf(settings.value, opponents[index - 1] ?? null, index),
      });
    client.send({ type: 'ready', ready: true });
  };
  const stops = [client, ...others].map((each) => each.subscribe(start));
  return session;
}
