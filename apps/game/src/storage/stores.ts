import type { Storage } from '@longbar/platform';
import i18next from 'i18next';
import type { Notices } from '../text/notices';
import { HISTORY_FORMAT, type PastGame } from './history';
import { ReplayStore } from './replay-store';
import { type HighScore, SCORES_FORMAT } from './scores';
import { SETTINGS_FORMAT, type Settings } from './settings';
import { STAYS_FORMAT, type Stay } from './stays';
import { StoredFile } from './stored-file';

/** All that the app keeps. */
export interface Stores {
  settings: StoredFile<Settings>;
  scores: StoredFile<{ scores: HighScore[] }>;
  history: StoredFile<{ games: PastGame[] }>;
  replays: ReplayStore;
  stays: StoredFile<{ stays: Stay[] }>;
}

export function createStores(storage: Storage, notices: Notices): Stores {
  const scores = new StoredFile(storage, notices, SCORES_FORMAT);
  return {
    settings: new StoredFile(storage, notices, SETTINGS_FORMAT),
    scores,
    history: new StoredFile(storage, notices, HISTORY_FORMAT),
    stays: new StoredFile(storage, notices, STAYS_FORMAT),
    replays: new ReplayStore(storage, notices, scores),
  };
}

export function filesOf({
  settings,
  scores,
  history,
  replays,
  stays,
}: Stores): Pick<StoredFile<object>, 'load' | 'settled'>[] {
  return [settings, scores, history, replays.index, stays];
}

export function playerName({ settings }: Pick<Stores, 'settings'>): string {
  return settings.value.name || i18next.t('player.unnamed');
}
