import type { Storage } from '@longbar/platform';
import type { Notices } from '../text/notices';
import { StoredFile } from './file/stored-file';
import { LAUNCH_FORMAT } from './launch';
import { nameOf, People } from './people';
import { makingRoom, type PersonStores } from './person-stores';
import { STAYS_FORMAT } from './stays';

/** The device's stores, and those of the current person. */
export interface Stores extends PersonStores {
  people: People;
  stays: StoredFile<typeof STAYS_FORMAT.defaults>;
  /** Loaded by the setting that it holds. */
  launch: StoredFile<typeof LAUNCH_FORMAT.defaults>;
}

/** The person's stores in the result are exchanged when another person is chosen, so add to it and do not copy it. */
export function createStores(storage: Storage, notices: Notices): Stores {
  const people = new People(storage, notices);
  const roomy = makingRoom(storage, () => stores.replays);
  const stores: Stores = {
    ...people.currentStores.get(),
    people,
    stays: new StoredFile(roomy, notices, STAYS_FORMAT),
    launch: new StoredFile(roomy, notices, LAUNCH_FORMAT),
  };
  people.currentStores.listen((own) => Object.assign(stores, own));
  return stores;
}

/** Reads the files that the launch needs. */
export async function loadStores({ people, stays }: Stores): Promise<void> {
  await Promise.all([people.load(), stays.load()]);
  await people.loadedStoresOf(people.current.get().id);
}

/** Tries once more to write all that is unsaved. */
export async function flushStores({ people, stays, launch }: Stores): Promise<void> {
  await Promise.all([stays.flush(), launch.flush()]);
  await people.flush();
}

export function playerName({ people }: Pick<Stores, 'people'>): string {
  return nameOf(people.current.get());
}
