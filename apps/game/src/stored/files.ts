import i18next from 'i18next';
import { platform } from '../platform';
import { useSignal } from '../signal';
import { HISTORY_FORMAT } from './history';
import { SCORES_FORMAT } from './scores';
import { SETTINGS_FORMAT, type Settings } from './settings';
import { SHELF_FORMAT } from './shelf';
import { StoredFile } from './stored-file';

export const settings = new StoredFile(platform.storage, SETTINGS_FORMAT);
export const scores = new StoredFile(platform.storage, SCORES_FORMAT);
export const history = new StoredFile(platform.storage, HISTORY_FORMAT);
export const shelf = new StoredFile(platform.storage, SHELF_FORMAT);

export function useSettings(): Settings {
  return useSignal(settings);
}

export function changeSettings(change: Partial<Settings>): void {
  settings.update((before) => ({ ...before, ...change }));
}

export function playerName(): string {
  return settings.value.name || i18next.t('player.unnamed');
}

export async function allSaved(): Promise<void> {
  await Promise.all([settings, scores, history, shelf].map((file) => file.settled));
}
