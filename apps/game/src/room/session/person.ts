// One person at this device, in a room.
import { type Details, isOver, LIMITS, matchOf, memberOf, parseJson, type RoomClient } from '@longbar/match';
import type { Devices } from '../../input/devices';
import type { PlayerInput } from '../../input/player-input';
import { distinctPads, shareDevices } from '../../input/share-devices';
import { padKey } from '../../input/stroke';
import { type Controls, controlsSchema, nameOf, type People } from '../../storage/people';
import type { PersonStores } from '../../storage/person-stores';
import type { EventRecorder } from './event-recorder';
import type { MatchHistory } from './match-history';

export interface Person {
  client: RoomClient;
  input: PlayerInput;
  /** Missing for a guest, whose games go into nobody's records. `id` is that of the person's profile. */
  records?: { id: string; history: MatchHistory; recorder: EventRecorder };
  /** At a station: the member who has been called to it. */
  called?: number;
  /** The pad that the person has chosen, by `padKey`. */
  pad: string | null;
  /** Among how many the keyboard and the pads were last shared for this person. */
  sharers?: number;
}

/** The pads' bindings are left out if they are more than a room carries. */
export function formatControls({ keys, leftKeys, rightKeys, pads }: Controls): string {
  const whole = JSON.stringify({ keys, leftKeys, rightKeys, pads });
  return whole.length <= LIMITS.controlsLength ? whole : JSON.stringify({ keys, leftKeys, rightKeys, pads: {} });
}

/** The controls of someone at a station. Where they have brought none for a pad, they get the station's. */
export function carriedControls({ membership }: RoomClient, station: Controls): Controls {
  const none = { keys: {}, leftKeys: {}, rightKeys: {}, pads: {} };
  const own = controlsSchema.safeParse(parseJson(membership?.room.controls ?? '')).data ?? none;
  return { ...own, pads: { ...station.pads, ...own.pads } };
}

export function detailsOf(people: People, id: string): Details {
  const profile = people.all.get().find((each) => each.id === id) ?? people.current.get();
  const { colour, emblem } = profile;
  return {
    name: nameOf(profile),
    look: { colour, emblem },
    controls: formatControls(people.storesOf(id).settings.value),
  };
}

/** Tells the room of each change to a person's name, look or controls, until the function that this returns is called. */
export function followDetails(people: People, id: string, client: RoomClient): () => void {
  let told = '';
  const tell = (): void => {
    // A name is empty for a moment while it is typed anew.
    const isNamed = people.all.get().some((each) => each.id === id && each.name);
    const details = detailsOf(people, id);
    const news = client.status.kind === 'present' && isNamed ? JSON.stringify(details) : '';
    if (news && news !== told) client.send({ type: 'details', ...details });
    told = news;
  };
  const stops = [people.all.listen(tell), people.storesOf(id).settings.store.listen(tell), client.subscribe(tell)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Keeps the par that the room has worked out in the person's settings, until the function that this returns is called. */
export function followPar(settings: PersonStores['settings'], client: RoomClient): () => void {
  let kept: number | undefined;
  return client.subscribe(() => {
    const par = client.membership && memberOf(client.membership.room, client.membership.id)?.par;
    if (!par || par === kept) return;
    kept = par;
    if (par !== settings.value.par) settings.update((before) => ({ ...before, par }));
  });
}

/** Gives each person their part of the keyboard and the pads, by whom they share their next game with. */
export function giveDevices(people: readonly Person[], { pads, echoes }: Devices): void {
  const plugged = distinctPads(pads.get(), (pad) => echoes.twinsOf(pad));
  for (const person of people) {
    const { client, input } = person;
    const players = (client.membership && matchOf(client.membership.room, client.membership.id)?.players) || [];
    const mates = players.flatMap((id) => people.filter((each) => each.client.membership?.id === id));
    // A pad that comes or goes in the middle of a game must not move anyone's keys.
    if (client.isLive && client.phase?.kind !== 'countdown' && person.sharers === mates.length) continue;
    person.sharers = mates.length;
    const share =
      mates.length > 1
        ? shareDevices(
            mates.map(({ pad }) => pad),
            plugged,
          )[mates.indexOf(person)]
        : undefined;
    input.keys = share ? share.keys : 'keys';
    input.owns = (pad) => share?.pads.includes(padKey(pad)) ?? true;
  }
}

/** Whose round the device should show: still the `viewer`'s, unless that has ended and someone here plays another. */
export function viewerAmong(people: readonly Person[], viewer: Person): Person {
  const isPlaying = ({ client: { shown, membership } }: Person): boolean =>
    Boolean(shown?.own && membership?.room.round && !isOver(membership.room.round));
  const { shown } = viewer.client;
  // Someone in the viewer's own round has only not heard yet that it is over.
  const others = people.filter(({ client }) => !(shown?.own && client.shown?.round.id === shown.round.id));
  return isPlaying(viewer) ? viewer : (others.find(isPlaying) ?? viewer);
}
