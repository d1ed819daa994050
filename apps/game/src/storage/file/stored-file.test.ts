import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { memoryStorage } from '../../app/services.fixture';
import { Notices } from '../../text/notices';
import { SETTINGS_FORMAT } from '../settings';
import { StoredFile } from './stored-file';

const { name, defaults } = SETTINGS_FORMAT;
const mine = {
  ...defaults,
  name: 'Noor',
  keys: { left: ['KeyJ'], drop: ['KeyK'] },
  port: 4000,
  solo: { ...defaults.solo, level: 18 },
};
const MINE = JSON.stringify({ version: 2, ...mine }, null, 2);

let notices = new Notices();

function disk(text?: string) {
  const storage = memoryStorage(text === undefined ? {} : { [name]: text });
  const open = async () => {
    const file = new StoredFile(storage, notices, SETTINGS_FORMAT);
    await file.load();
    return file;
  };
  return Object.assign(storage, { open });
}

const told = () => notices.shown.get().map((notice) => notice.words(((key, { place } = {}) => place ?? key) as never));

beforeEach(() => {
  notices = new Notices();
});

test('what is saved carries a version, and comes back', async () => {
  const { files, open } = disk();
  const file = await open();
  file.update(() => mine);
  await file.settled;
  expect(JSON.parse(files.get(name) ?? '').version).toBe(2);
  expect((await open()).value).toEqual(mine);
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${MINE.replaceAll('\n', '\r\n')}`],
  ['an unknown field', MINE.replace('"port"', '"theme": "dark", "port"')],
  ['an unknown action', MINE.replace('"left"', '"spin": ["KeyQ"], "left"')],
  ['a missing field', MINE.replace('"muted": false,', '')],
  ['no version', MINE.replace('"version": 2,', '')],
])('a file with %s opens whole, and without a notice', async (_, text) => {
  expect((await disk(text).open()).value).toEqual(mine);
  expect(told()).toEqual([]);
});

test.each([
  ['out of range', MINE.replace('4000', '70000'), { port: defaults.port }, 'port'],
  ['of the wrong type', MINE.replace('"level": 18', '"level": "high"'), { solo: defaults.solo }, 'solo.level'],
  ['that is no JSON', MINE.replace('4000', 'four'), { port: defaults.port }, 'notices.damaged'],
  ['in another encoding', MINE.replace('Noor', 'J\uFFFDrgen'), { name: 'Jrgen' }, 'notices.damaged'],
  ['in a list', MINE.replace('"KeyJ"', '"KeyJ", 7'), {}, 'keys.left'],
  ['left with a trailing comma', MINE.replace('"KeyJ"', '"KeyJ",'), {}, 'notices.damaged'],
])('a value %s costs that value at the most, and is named if it can be', async (_, text, lost, notice) => {
  const { files, open } = disk(text);
  expect((await open()).value).toEqual({ ...mine, ...lost });
  expect([files.get('copy'), told()]).toEqual([text, [notice]]);
});

test.each([
  ['empty', '', {}],
  ['zero-filled', '\0'.repeat(500), {}],
  ['null', 'null', {}],
  ['cut off', MINE.slice(0, 300), mine.keys],
])('a file that is %s is kept aside, once, with a notice', async (_, text, keys) => {
  const { files, open } = disk(text);
  expect((await open()).value.keys).toEqual(keys);
  expect([files.get('copy'), told()]).toEqual([text, ['notices.damaged']]);
  notices.shown.set([]);
  await open();
  expect(told()).toEqual([]);
});

test('a newer file is used as far as it is understood, and kept aside', async () => {
  const text = MINE.replace('"version": 2', '"version": 3');
  const { files, open } = disk(text);
  expect((await open()).value).toEqual(mine);
  expect([files.get('copy'), told()]).toEqual([text, ['notices.newer']]);
});

test('any damage gives valid settings', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(MINE.length), fc.nat(60), fc.oneof(fc.string(), fc.json()), async (at, cut, noise) => {
      const file = await disk(MINE.slice(0, at) + noise + MINE.slice(at + cut)).open();
      expect(SETTINGS_FORMAT.schema.safeParse(file.value).error).toBeUndefined();
    }),
  );
});

test.each(['full', 'read-only'] as const)(
  'a %s disk gives a notice, and the change is saved with the next',
  async (fault) => {
    const state = disk(MINE);
    const file = await state.open();
    state.fault = fault;
    file.update((settings) => ({ ...settings, muted: true }));
    await file.settled;
    expect([file.value.muted, state.files.get(name), told()]).toEqual([true, MINE, [`notices.storage.${fault}`]]);
    state.fault = null;
    file.update((settings) => ({ ...settings, tune: 3 }));
    await file.settled;
    expect((await state.open()).value).toEqual({ ...mine, muted: true, tune: 3 });
  },
);

test('two copies of the app keep each other’s changes', async () => {
  const { open } = disk(MINE);
  const [one, other] = [await open(), await open()];
  one.update((settings) => ({ ...settings, muted: true }));
  await one.settled;
  other.update((settings) => ({ ...settings, tune: 3 }));
  await other.settled;
  expect((await open()).value).toEqual({ ...mine, muted: true, tune: 3 });
});
