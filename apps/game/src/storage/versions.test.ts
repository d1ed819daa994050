import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryStorage } from '../app/services.fixture';
import { Notices } from '../text/notices';
import { salvage } from './file/salvage';
import { HISTORY_FORMAT } from './history';
import { REPLAY_INDEX_FORMAT } from './replay-store';
import { SCORES_FORMAT } from './scores';
import { SETTINGS_FORMAT } from './settings';
import { createStores } from './stores';

// The files in `compat/data-folder` are what players have on their disks: they are never edited to suit a change.
test.each([SETTINGS_FORMAT, SCORES_FORMAT, HISTORY_FORMAT, REPLAY_INDEX_FORMAT])(
  'a $name of version 1 opens whole',
  ({ name, version, schema, defaults }) => {
    const text = readFileSync(new URL(`../../../../compat/data-folder/${name}`, import.meta.url), 'utf8');
    const { version: _, ...stored } = JSON.parse(text);
    expect(salvage(text, version, schema, defaults)).toMatchObject({ condition: 'whole', value: stored });
  },
);

test('a new player is offered lessons and spared the expert figures, and one from release 1 sees what they saw', async () => {
  const opened = async (storage) => {
    const { settings } = createStores(storage, new Notices());
    await settings.load();
    settings.update((before) => ({ ...before, muted: true }));
    await settings.settled;
    return [settings.value.offerLessons, settings.value.showExpert];
  };
  const text = readFileSync(new URL('../../../../compat/data-folder/settings.json', import.meta.url), 'utf8');
  const [fresh, old] = [memoryStorage(), memoryStorage({ 'settings.json': text })];
  for (const _launch of [1, 2]) {
    expect(await opened(fresh)).toEqual([true, false]);
    expect(await opened(old)).toEqual([false, true]);
  }
});
