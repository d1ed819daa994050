import { expect, test } from 'vitest';
import { distinctPads, shareDevices } from './share-devices';

const shared = (chosen, pads) =>
  shareDevices(
    chosen,
    pads.map((pad) => [pad]),
  ).map(({ keys, pads: own }) => [keys, ...own].filter(Boolean).join('+'));

test('two have a half of the keyboard each, and further people have the pads', () => {
  expect(shared([null, null], [])).toEqual(['leftKeys', 'rightKeys']);
  expect(shared([null, null, null], ['a'])).toEqual(['leftKeys', 'rightKeys', 'a']);
  expect(shared([null, null, null, null], ['a', 'b'])).toEqual(['leftKeys', 'rightKeys', 'a', 'b']);
});

test('a chosen pad is that person’s alone, and leaves the other the whole keyboard', () => {
  expect(shared(['a', null], ['a'])).toEqual(['a', 'keys']);
  expect(shared(['a', 'a'], ['a', 'b'])).toEqual(['a', 'keys+b']);
  expect(shared(['unplugged', null], [])).toEqual(['leftKeys', 'rightKeys']);
});

test('a pad that shows up twice counts once', () => {
  const pads = ['a', 'copy of a', 'b'].map((id) => ({ id, copy: 0 }));
  expect(distinctPads(pads, (pad) => (pad.id === 'b' ? [pad] : pads.slice(0, 2)))).toEqual([['a', 'copy of a'], ['b']]);
});
