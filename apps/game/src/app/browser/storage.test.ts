import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { releasedBrowser } from '../../storage/released.fixture';
import { createStores, flushStores, loadStores } from '../../storage/stores';
import { Notices } from '../../text/notices';
import { replayOf } from '../services.fixture';
import { browserStorage } from './storage';

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  return () => vi.unstubAllGlobals();
});

function localStorageWith(texts = {}) {
  const local = { ...texts };
  return Object.defineProperties(local, {
    getItem: { value: (key) => local[key] ?? null },
    setItem: { value: (key, text) => void Object.assign(local, { [key]: text }) },
    removeItem: { value: (key) => delete local[key] },
  });
}

async function openTab(localStorage = localStorageWith()) {
  const window = Object.assign(new EventTarget(), { localStorage });
  const [storage, notices] = [browserStorage(window), new Notices()];
  const stores = createStores(storage, notices);
  await loadStores(stores);
  return { ...stores, storage, notices, window };
}

test('all that 1.1.0 kept in local storage moves whole, also if two tabs open at once', async () => {
  const texts = releasedBrowser('1.1.0');
  const local = localStorageWith({ ...texts, other: 'not ours' });
  await Promise.all([openTab(local), openTab(local)]);
  const { storage, notices } = await openTab();
  for (const [key, text] of Object.entries(texts))
    expect(await storage.read(key.replace('longbar/', ''))).toEqual({ ok: true, value: text });
  expect([(await storage.list('replays')).value.length, local, notices.shown.get()]).toEqual([
    12,
    { other: 'not ours' },
    [],
  ]);
});

test('what 1.1.0 has stored at the same address since then replaces nothing', async () => {
  await (await openTab()).storage.write('replays/a.longbar', 'new');
  const { storage } = await openTab(localStorageWith({ 'longbar/replays/a.longbar': 'old' }));
  const texts = await Promise.all((await storage.list('replays')).value.map((name) => storage.read(name)));
  expect(texts.map(({ value }) => value)).toEqual(['new', 'old']);
});

test('two tabs that save at the same moment lose nothing', async () => {
  const tabs = [await openTab(), await openTab()];
  const replay = replayOf(0);
  for (const round of 'abc') await Promise.all(tabs.map(({ replays }, tab) => replays.save(round + tab, replay)));
  await Promise.all(tabs.map(flushStores));
  expect((await openTab()).replays.ids.sort()).toEqual(['a0', 'a1', 'b0', 'b1', 'c0', 'c1']);
});

test('a page that is going saves without hearing from the database again', async () => {
  const tab = await openTab();
  tab.practice.update((practice) => ({ ...practice, position: 'LB1' }));
  await Promise.resolve();
  tab.window.dispatchEvent(new Event('pagehide'));
  const saving = tab.replays.save('last', replayOf(0)).then(() => flushStores(tab));
  expect(await Promise.race([saving.then(() => 'saved'), new Promise(setImmediate)])).toBe('saved');
  const { practice, replays } = await openTab(tab.window.localStorage);
  expect([practice.value.position, replays.ids]).toEqual(['LB1', ['last']]);
});
