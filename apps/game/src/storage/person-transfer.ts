// Exports a person, and merges an exported one into this machine's people. Loaded on first use.
import { KEY_SETS } from '../input/bindings';
import type { PastEvent } from './events';
import { placeOf } from './mistakes';
import type { Controls, People, Profile } from './people';
import type { PersonFile } from './person-file';
import { flushPersonStores, type PersonStores } from './person-stores';
import { type Practice, withBest, withMedal } from './practice';
import { type Progress, seededWith } from './progress';
import type { MarkedReplay } from './replay-store';
import { deviceSettingsOf, SETTINGS_FORMAT, type Settings } from './settings';

/** A replay whose file cannot be read is left out. */
export async function exportPerson(people: People, profile: Profile): Promise<PersonFile> {
  const stores = await people.loadedStoresOf(profile.id);
  await stores.replays.flush();
  const replays: MarkedReplay[] = [];
  for (const { id, kept, own } of stores.replayIndex.value.replays) {
    const replay = await stores.replays.peek(id);
    if (replay) replays.push({ id, kept, own, replay });
  }
  const { name: _, secondName: __, ...settings } = stores.settings.value;
  const values = {
    settings: { ...settings, ...deviceSettingsOf(SETTINGS_FORMAT.defaults), friends: [] },
    scores: stores.scores.value,
    history: stores.history.value,
    events: stores.events.value,
    practice: stores.practice.value,
    progress: seededWith(stores.progress.value, stores.scores.value.scores),
  };
  return { profile, values, replays };
}

/** Every item of both lists. Of two with one key, the one from `here` stays unless the other has a higher `rank`. */
function union<Item>(
  here: readonly Item[],
  brought: readonly Item[],
  keyOf: (item: Item) => string,
  rank: (item: Item) => number = () => 0,
): Item[] {
  const items = new Map(here.map((item) => [keyOf(item), item]));
  for (const item of brought) {
    const known = items.get(keyOf(item));
    if (known === undefined || rank(item) > rank(known)) items.set(keyOf(item), item);
  }
  return [...items.values()];
}

function latestFirst<Item extends { date: string }>(items: Item[]): Item[] {
  return items.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
}

/** What was chosen here stays. The file supplies the controls of the devices that were never set up here. */
function mergedSettings(here: Settings, brought: Controls): Settings {
  const isSet = (bound: Controls['keys']): boolean => Object.values(bound).some(Boolean);
  const keySets = Object.fromEntries(KEY_SETS.map((set) => [set, isSet(here[set]) ? here[set] : brought[set]]));
  return { ...here, ...keySets, pads: { ...brought.pads, ...here.pads } };
}

function mergedProgress(here: Progress, brought: Progress): Progress {
  const gameOf = (row: string): string => row.split(' ', 5).join(' ');
  const knownParts = (row: string): number => row.split(' ').filter((part) => part !== '-').length;
  return { ...here, games: union(here.games, brought.games, gameOf, knownParts) };
}

function mergedPractice(here: Practice, brought: Practice): Practice {
  let merged: Practice = {
    ...here,
    options: { ...brought.options, ...here.options },
    position: here.position || brought.position,
    mistakes: union(here.mistakes, brought.mistakes, placeOf, ({ solved }) => solved),
  };
  for (const best of brought.bests) merged = withBest(merged, best);
  for (const { lesson, medal } of brought.medals) merged = withMedal(merged, lesson, medal);
  return merged;
}

function hasPlayed({ scores, history, events, replays, progress, practice }: PersonStores): boolean {
  const { bests, medals, position } = practice.value;
  const lists = [scores.value.scores, history.value.games, events.value.events, replays.ids, progress.value.games];
  return [...lists, bests, medals, position].some(({ length }) => length > 0);
}

export interface Imported {
  profile: Profile;
  /** Whether the person was on this machine already. */
  merged: boolean;
}

/**
 * Adds the person or, if their id is here already, whatever of theirs is missing. A fresh device's only person, who has
 * no name and no games, makes way.
 */
export async function importPerson(people: People, { profile: given, values, replays }: PersonFile): Promise<Imported> {
  const before = people.all.get();
  const known = before.find(({ id }) => id === given.id);
  const blank = !known && before.length === 1 && before.find(({ name }) => !name);
  const replaced = blank && !hasPlayed(await people.loadedStoresOf(blank.id)) && blank;
  const profile = known?.name ? known : people.adopt(given);
  const stores = await people.loadedStoresOf(profile.id);
  const { settings, scores, history, events, practice, progress } = stores;
  settings.update((here) => (known ? mergedSettings(here, values.settings) : values.settings));
  scores.update((here) => ({ scores: union(here.scores, values.scores.scores, ({ id }) => id) }));
  history.update((here) => ({
    games: latestFirst(
      union(
        here.games,
        values.history.games,
        ({ id }) => id,
        ({ outcome }) => Number(outcome !== 'unknown'),
      ),
    ),
  }));
  const resultsIn = ({ event }: PastEvent): number => event.duels.length + event.races.length;
  events.update((here) => ({
    events: latestFirst(
      union(here.events, values.events.events, ({ room, event }) => `${room} ${event.id}`, resultsIn),
    ),
  }));
  practice.update((here) => (known ? mergedPractice(here, values.practice) : values.practice));
  progress.update((here) => mergedProgress(here, values.progress));
  await stores.replays.merge(replays);
  await flushPersonStores(stores);
  if (replaced) await people.remove(replaced.id);
  return { profile, merged: known !== undefined };
}
