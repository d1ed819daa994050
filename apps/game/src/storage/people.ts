import { cleanName, distinctName, listOf } from '@longbar/match';
import type { Storage, Stored } from '@longbar/platform';
import i18next from 'i18next';
import { atom, computed, type ReadableAtom, type WritableAtom } from 'nanostores';
import { z } from 'zod';
import type { Notices } from '../text/notices';
import { succeeded } from './file/retry';
import { type FileFormat, MOST_ENTRIES, StoredFile } from './file/stored-file';
import { filesOf, idsWithFiles, storageOf } from './person-storage';
import {
  createPersonStores,
  flushPersonStores,
  loadPersonStores,
  makingRoom,
  PERSON_FORMATS,
  type PersonStores,
} from './person-stores';
import { randomId } from './random-id';
import { REPLAYS_FOLDER } from './replay-store';
import { deviceSettingsOf, type Settings, settingsSchema } from './settings';

/** How many colours there are, and how many emblems. */
const LOOKS = 12;

/** A bad look or name is reset, since dropping the entry would hide all of that person's files. */
const lookSchema = z.int().min(0).max(15).catch(0);
export const profileSchema = z.object({
  id: z.string().regex(/^[\da-f]{16}$/),
  /** Empty for someone who was never asked. */
  name: z.string().max(1000).transform(cleanName).catch(''),
  colour: lookSchema,
  emblem: lookSchema,
});
export type Profile = z.infer<typeof profileSchema>;

export const controlsSchema = settingsSchema.pick({ keys: true, leftKeys: true, rightKeys: true, pads: true });
export type Controls = z.infer<typeof controlsSchema>;

const NOBODY = 'nobody';

const peopleSchema = z.object({
  people: listOf(profileSchema, MOST_ENTRIES),
  /** Whose files lie at the top of the data folder, where 1.1.0 left them. `NOBODY` once they are removed. */
  first: z.string(),
  /** Who was chosen last, and so plays at the next launch. */
  current: z.string(),
});
type PeopleFile = z.infer<typeof peopleSchema>;

const PEOPLE_FORMAT: FileFormat<PeopleFile> = {
  name: 'people.json',
  version: 1,
  schema: peopleSchema,
  defaults: { people: [], first: '', current: '' },
};

export function nameOf({ name }: Pick<Profile, 'name'>): string {
  return name || i18next.t('player.unnamed');
}

export function isNameTaken(name: string, people: readonly Profile[]): boolean {
  return name !== '' && distinctName(name, people.map(nameOf)) !== name;
}

/** A person with the first colour and the first emblem that none of the `others` has, while there are any. */
function profileAmong(others: readonly Profile[], name: string, id = randomId()): Profile {
  // The first person's look is drawn, so that two friends who have just installed the game do not look alike.
  const drawn = (from: number): number => Number.parseInt(id.slice(from, from + 4), 16) % LOOKS;
  if (others.length === 0) return { id, name, colour: drawn(0), emblem: drawn(4) };
  const free = (look: 'colour' | 'emblem'): number =>
    [...Array(LOOKS).keys()].find((value) => others.every((other) => other[look] !== value)) ?? others.length % LOOKS;
  return { id, name, colour: free('colour'), emblem: free('emblem') };
}

/** The people who play on this machine, and the stores of each. There is always at least one. */
export class People {
  readonly all: ReadableAtom<Profile[]>;
  readonly current: ReadableAtom<Profile>;
  readonly currentStores: ReadableAtom<PersonStores>;
  /** The settings of whoever is current, for those who listen for as long as the page lives. */
  readonly currentSettings: WritableAtom<Settings>;
  private readonly file: StoredFile<PeopleFile>;
  /** The only person until the file has been read, and after that if it names nobody. */
  private readonly founder = profileAmong([], '');
  /** Not the file's `current`, which another copy of the app may change in the middle of a game here. */
  private readonly chosen = atom('');
  /** The id that `choose` was last called with. */
  private wanted = '';
  private readonly firstStores: PersonStores;
  private readonly otherStores = new Map<string, PersonStores>();
  /** The stores whose reading has begun. */
  private readonly read = new WeakSet<PersonStores>();
  private started: Promise<void> | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly notices: Notices,
  ) {
    this.firstStores = createPersonStores(storage, notices);
    const roomy = makingRoom(storage, () => this.currentStores.get().replays);
    this.file = new StoredFile(roomy, notices, PEOPLE_FORMAT);
    this.all = computed(this.file.store, (value) => this.completed(value).people);
    this.current = computed(
      [this.all, this.chosen],
      (all, chosen) => all.find(({ id }) => id === chosen) ?? (all[0] as Profile),
    );
    this.currentStores = computed(this.current, ({ id }) => this.open(id));
    this.currentSettings = atom(this.firstStores.settings.value);
    let stopFollowing: (() => void) | undefined;
    this.currentStores.subscribe(({ settings }) => {
      stopFollowing?.();
      stopFollowing = settings.store.subscribe((value) => this.currentSettings.set(value));
    });
  }

  /** Reads who there is, and the current person's settings. A later call looks for changes in the background. */
  load(): Promise<void> {
    if (this.started) void this.file.load();
    this.started ??= this.start();
    return this.started;
  }

  async flush(): Promise<void> {
    await Promise.all([this.file.flush(), ...[this.firstStores, ...this.otherStores.values()].map(flushPersonStores)]);
  }

  /** A person's stores, which are read in the background at the first call. */
  storesOf(id: string): PersonStores {
    const stores = this.open(id);
    if (!this.read.has(stores)) void this.loadedStoresOf(id);
    return stores;
  }

  /** A person's stores, once they have been read afresh. */
  async loadedStoresOf(id: string): Promise<PersonStores> {
    const stores = this.open(id);
    this.read.add(stores);
    await loadPersonStores(stores);
    return stores;
  }

  /** The new person starts with the current one's pads and halves of the keyboard, which were set up for this machine. */
  add(name: string): Profile {
    const profile = this.adopt(profileAmong(this.all.get(), cleanName(name)));
    const { leftKeys, rightKeys, pads } = this.currentSettings.get();
    this.storesOf(profile.id).settings.update((before) => ({ ...before, leftKeys, rightKeys, pads }));
    return profile;
  }

  /** Adds a person who already has an id. A name that is taken gets a number. */
  adopt(given: Profile): Profile {
    const names = this.all.get().flatMap(({ id, name }) => (id === given.id ? [] : name));
    const profile = { ...given, name: given.name && distinctName(given.name, names) };
    this.change((people) => [...people.filter(({ id }) => id !== profile.id), profile]);
    return profile;
  }

  /** The device's settings go along to the chosen person, so the current person's file always has the latest. */
  async choose(id: string): Promise<void> {
    this.wanted = id;
    if (id === this.current.get().id || !this.all.get().some((each) => each.id === id)) return;
    const { settings } = await this.loadedStoresOf(id);
    if (this.wanted !== id) return;
    const device = deviceSettingsOf(this.currentSettings.get());
    settings.update((before) => ({ ...before, ...device }));
    this.chosen.set(id);
    this.file.update((value) => ({ ...this.completed(value), current: id }));
  }

  update(id: string, change: Partial<Omit<Profile, 'id'>>): void {
    this.change((people) =>
      people.map((each) => (each.id === id ? profileSchema.parse({ ...each, ...change }) : each)),
    );
  }

  /** Deletes a person and their files. The only person stays, and so does one whose files the disk will not give up. */
  async remove(id: string): Promise<void> {
    const successor = this.all.get().find((each) => each.id !== id);
    if (!successor) return;
    if (id === this.current.get().id) await this.choose(successor.id);
    const stores = this.open(id);
    await flushPersonStores(stores);
    const names = await (stores === this.firstStores ? this.filesOfFirst() : filesOf(this.storage, id));
    if (!succeeded(names, this.notices)) return;
    for (const name of names.value) if (!succeeded(await this.storage.remove(name), this.notices)) return;
    this.otherStores.delete(id);
    this.change((people) => people.filter((each) => each.id !== id));
    // The same person may be imported again, and must not find the stores that still hold what was deleted.
    if (stores === this.firstStores) this.file.update((value) => ({ ...value, first: NOBODY }));
  }

  private async start(): Promise<void> {
    await Promise.all([this.file.load(), this.firstStores.settings.load()]);
    if (this.file.value.people.length === 0) await this.found();
    this.chosen.set(this.file.value.current);
    if (this.currentStores.get() !== this.firstStores) await this.currentStores.get().settings.load();
  }

  private async filesOfFirst(): Promise<Stored<string[]>> {
    const replays = await this.storage.list(REPLAYS_FOLDER);
    const names = Object.values(PERSON_FORMATS).map(({ name }) => name);
    return replays.ok ? { ok: true, value: [...replays.value, ...names] } : replays;
  }

  /** Writes the first list: the two names in the settings of 1.1.0, and anyone whose files have outlived an earlier list. */
  private async found(): Promise<void> {
    const { settings } = this.firstStores;
    const { name = '', secondName } = settings.value;
    const others = await idsWithFiles(this.storage);
    const people = [{ ...this.founder, name }];
    for (const id of others) people.push(profileAmong(people, '', id));
    const friend = secondName && others.length === 0 && profileAmong(people, distinctName(secondName, [name]));
    if (friend) people.push(friend);
    const { id } = this.founder;
    this.file.update((value) => (value.people.length > 0 ? value : { people, first: id, current: id }));
  }

  private completed(value: PeopleFile): PeopleFile {
    const people = value.people.length > 0 ? value.people : [this.founder];
    return { ...value, people, first: value.first || (people[0] as Profile).id };
  }

  private change(change: (people: Profile[]) => Profile[]): void {
    this.file.update((value) => {
      const whole = this.completed(value);
      return { ...whole, people: change(whole.people) };
    });
  }

  private open(id: string): PersonStores {
    if (id === this.completed(this.file.value).first) return this.firstStores;
    const stores = this.otherStores.get(id) ?? createPersonStores(this.storageOfOther(id), this.notices);
    this.otherStores.set(id, stores);
    return stores;
  }

  /**
   * A hosted room writes its games among the first person's replays, who would take them for lost ones of their own. So
   * the room's copy is removed once another person has saved that game.
   */
  private storageOfOther(id: string): Storage {
    const own = storageOf(this.storage, id);
    const write: Storage['write'] = async (name, text) => {
      const written = await own.write(name, text);
      if (written.ok && name.startsWith(`${REPLAYS_FOLDER}/`)) await this.firstStores.replays.removeIfUnlisted(name);
      return written;
    };
    return { ...own, write };
  }
}
