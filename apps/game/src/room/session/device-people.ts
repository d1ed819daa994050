import type { GameEvents } from '@longbar/engine';
import { type ConnectOptions, type Membership, memberOf, type RoomClient, type Station } from '@longbar/match';
import { PlayerInput } from '../../input/player-input';
import { isStackHigh, playEvents } from '../../sound/game-sounds';
import type { Profile } from '../../storage/people';
import { closeStay, type Stay } from '../../storage/stays';
import { describeDisconnect } from '../../text/describe';
import type { Services } from '../../ui/services';
import type { DeviceClients, Introduction } from './device-clients';
import { EventRecorder } from './event-recorder';
import { MatchHistory } from './match-history';
import { carriedControls, detailsOf, followDetails, followPar, giveDevices, type Person, viewerAmong } from './person';
import { type StayServices, tokenFor } from './stay-keeper';

export type PeopleServices = StayServices & Pick<Services, 'devices' | 'sound' | 'notices'>;

export type RoomKind = 'joined' | 'hosted' | 'local';

export type Entry = Pick<Introduction, 'pin' | 'key' | 'formerToken'>;

interface Terms {
  kind: RoomKind;
  clients: DeviceClients;
  entry: Entry;
  /** The first person's. Only Versus says who has which keys and pads. */
  input: PlayerInput | undefined;
  /** The stay of the page before this one, if this page carries on from it. */
  former: Stay | undefined;
  onConnect(client: RoomClient): void;
  onChange(): void;
}

/** The people at this device in one room: who comes and goes, who has which keys and pads, and whose round is shown. */
export class DevicePeople {
  /** The person who came into the room with this device. The lobby is theirs. */
  readonly first: Person;
  /** That person first, then those who were brought along or are called to this station. */
  all: Person[] = [];
  /** The person whose round is on the screen. */
  viewer: Person;
  /** Those who were here with the page before this one. They come back once the room has let this device in. */
  private readonly returning: Profile[];
  private readonly stops: (() => void)[] = [];
  private isClosed = false;

  constructor(
    private readonly services: PeopleServices,
    private readonly terms: Terms,
  ) {
    const { people, stays, devices } = services;
    this.first = this.bring(people.current.get(), terms.input, terms.entry);
    this.viewer = this.first;
    const brought = stays.value.stays.filter((stay) => stay.open && stay.with && stay.with === terms.former?.token);
    this.returning = people.all.get().filter(({ id }) => brought.some(({ person }) => person === id));
    this.stops.push(devices.pads.listen(this.follow));
  }

  /** The station that this device is, if the host has lent it. */
  get station(): Station | undefined {
    const { id, room } = this.first.client.membership ?? {};
    return room?.stations.find(({ keeper }) => memberOf(room, keeper)?.device === memberOf(room, id)?.device);
  }

  /** What each person here knows of the room. */
  get memberships(): Membership[] {
    return this.all.flatMap(({ client }) => client.membership ?? []);
  }

  /** The people here who play in the round on the screen, from left to right. */
  get players(): Person[] {
    const players = this.viewer.client.shown?.round.players ?? [];
    return players.flatMap(({ id }) =>
      this.all.filter(({ client }) => client.membership?.id === id && client.shown?.own),
    );
  }

  /** The person here who is that member. */
  withId(member: number | undefined): Person | undefined {
    return this.all.find(({ client }) => client.membership?.id === member);
  }

  /** Brings in one of this machine's people, whose games go into their own records. */
  add(profile: Profile, input?: PlayerInput): RoomClient {
    return this.bring(profile, input, {}).client;
  }

  /** Brings in someone who has no profile on this machine. */
  addGuest(name: string, input: PlayerInput): RoomClient {
    return this.seat({ name }, input).client;
  }

  choosePad(person: Person, pad: string | null): void {
    person.pad = pad;
    this.follow();
  }

  /** Turns away from another person's round, to watch a match or, with `null`, to the lobby. */
  watch(match: string | null): void {
    this.viewer = this.first;
    this.first.client.send({ type: 'watch', match });
    this.follow();
  }

  tick(): void {
    for (const { records } of this.all) records?.recorder.tick();
    this.seatCalledGuests();
  }

  /** From now on nobody comes or goes, and the event is recorded no further. */
  close(): void {
    this.isClosed = true;
    for (const { records } of this.all) records?.recorder.close();
    for (const stop of this.stops) stop();
  }

  async closeHistories(): Promise<void> {
    await Promise.all(this.all.map(({ records }) => records?.history.close()));
  }

  private bring({ id }: Profile, given: PlayerInput | undefined, entry: Entry): Person {
    const { services } = this;
    const { kind } = this.terms;
    const stores = services.people.storesOf(id);
    const room = this.all[0]?.client.membership?.room.id;
    const formerToken = room ? tokenFor(services, id, room) : entry.formerToken;
    const introduction = {
      ...detailsOf(services.people, id),
      person: id,
      par: stores.settings.value.par,
      ...entry,
      formerToken,
    };
    const input = given ?? new PlayerInput('keys', undefined, () => stores.settings.value);
    const person = this.seat(
      introduction,
      input,
      kind === 'joined' && !room ? (found) => tokenFor(services, id, found) : undefined,
    );
    const { client } = person;
    const recorder = new EventRecorder(stores, client, kind === 'local');
    person.records = { id, history: new MatchHistory(stores, client), recorder };
    this.stops.push(followDetails(services.people, id, client), followPar(stores.settings, client));
    return person;
  }

  private seat(introduction: Introduction, input: PlayerInput, findToken?: ConnectOptions['tokenFor']): Person {
    const { devices, sound } = this.services;
    const { clients, kind, onConnect } = this.terms;
    const onFrames = (events: GameEvents): void => {
      if (!client.isLive) person.records?.history.follow();
      playEvents(sound, events);
      sound.setHurry(this.players.some(({ client: { game } }) => game && isStackHigh(game)));
    };
    const client = clients.connect(introduction, input, { tokenFor: findToken, onFrames });
    onConnect(client);
    const person: Person = { client, input, called: introduction.guest, pad: null };
    this.all = [...this.all, person];
    client.subscribe(() => {
      input.followRound(client.shown?.round);
      this.follow();
    });
    input.controller.onPress = () => {
      if (client.isRunning && client.game) input.predict(client.game, client.shown?.ownSnapshot);
    };
    if (kind !== 'local') this.stops.push(devices.hidden.subscribe((away) => client.setAway(away)));
    return person;
  }

  /** Runs on the timer, so that a guest whom the room turns away is not dialled for again at once. */
  private seatCalledGuests(): void {
    if (this.first.client.status.kind !== 'present' || this.isClosed) return;
    const missing = this.station?.guests.filter((id) => !this.all.some(({ called }) => called === id)) ?? [];
    for (const guest of missing) {
      const input = new PlayerInput('keys', undefined, () =>
        carriedControls(person.client, this.services.people.currentSettings.get()),
      );
      const person: Person = this.seat({ name: '', guest }, input);
    }
  }

  /** Keeps the people here, their devices and the round on the screen in step with the room. */
  private readonly follow = (): void => {
    if (this.terms.kind !== 'local' && !this.isClosed) {
      if (this.first.client.status.kind === 'present') {
        for (const profile of this.returning.splice(0)) this.add(profile);
        this.dropGone();
        this.passRoleToLobby();
      }
      giveDevices(this.all, this.services.devices);
    }
    this.viewer = viewerAmong(this.all, this.all.includes(this.viewer) ? this.viewer : this.first);
    this.terms.onChange();
  };

  /** Closes the stays and records of those whom the room no longer has, with a notice of why they are out. */
  private dropGone(): void {
    const { stays, notices } = this.services;
    for (const { client, records } of this.all) {
      if (client.status.kind !== 'gone' || !records) continue;
      const { cause } = client.status;
      if (client.token && cause.reason !== 'replaced') closeStay(stays, client.token);
      if (cause.reason !== 'left') notices.post('room', (t) => describeDisconnect(t, cause));
      void records.history.close();
    }
    this.all = this.all.filter(({ client }) => client.status.kind !== 'gone');
  }

  /** Only the lobby has the host's buttons, so someone who was brought along hands the role to the first person. */
  private passRoleToLobby(): void {
    const { id, room } = this.first.client.membership ?? {};
    const host = this.withId(room?.host ?? undefined);
    if (id && host?.records && host !== this.first) host.client.send({ type: 'host', member: id });
  }
}
