import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SETTINGS_FORMAT } from '../storage/settings';
import {
  ACTIONS,
  bindingsOf,
  DEFAULT_KEYS,
  menuBindingsOf,
  PLAIN_PAD,
  rebind,
  unboundActions,
  withBindings,
  withDefaults,
} from './bindings';

const { keys } = DEFAULT_KEYS;

test('a key that is taken moves, and says where from', () => {
  const { bindings, takenFrom } = rebind(keys, 'drop', 1, 'ArrowUp');
  expect([bindings.drop, bindings.rotateRight, takenFrom]).toEqual([['ArrowDown', 'ArrowUp'], ['KeyX'], 'rotateRight']);
});

test('an action that loses its only key gets the replaced one', () => {
  const { bindings } = rebind(keys, 'left', 0, 'ArrowRight');
  expect([bindings.left, bindings.right]).toEqual([['ArrowRight'], ['ArrowLeft']]);
});

test('however keys are rebound, none serves two actions and no action has more than three', () => {
  const change = fc.tuple(
    fc.constantFrom(...ACTIONS),
    fc.nat(2),
    fc.constantFrom(...Object.values(keys).flat(), 'KeyA', 'Tab'),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 40 }), (changes) => {
      const bindings = changes.reduce((before, each) => rebind(before, ...each).bindings, keys);
      const all = Object.values(bindings).flat();
      expect(new Set(all).size).toBe(all.length);
      expect(Math.max(...Object.values(bindings).map((controls) => controls.length))).toBeLessThanOrEqual(3);
    }),
  );
});

test('an action that a file does not know gets its defaults, but takes no key from another', () => {
  const bindings = withDefaults({ drop: ['Space'], left: ['KeyJ'] }, keys);
  expect([bindings.left, bindings.drop, bindings.hold, bindings.hardDrop]).toEqual([['KeyJ'], ['Space'], ['KeyC'], []]);
});

test('a pad keeps its bindings in any slot, and apart from other models', () => {
  const pad = { id: 'USB Gamepad', slot: 0, standard: false };
  const settings = withBindings(SETTINGS_FORMAT.defaults, pad, { pause: ['b7'] });
  expect(bindingsOf(settings, { ...pad, slot: 3 }).pause).toEqual(['b7']);
  expect(bindingsOf(settings, { ...pad, id: 'Other' }).pause).toEqual(['b9']);
});

test('a pad that could not choose in a menu works the menus with its defaults', () => {
  const pad = { id: 'USB Gamepad', slot: 0, standard: false };
  expect(menuBindingsOf(withBindings(SETTINGS_FORMAT.defaults, pad, { rotateRight: [] }), pad)).toEqual(PLAIN_PAD);
});

test('a second pad of a model starts with the first one’s bindings, and changing it leaves the first alone', () => {
  const [first, second] = [0, 1].map((copy) => ({ id: 'USB Gamepad', copy, slot: copy, standard: false }));
  const before = withBindings(SETTINGS_FORMAT.defaults, first, { pause: ['b7'] });
  const after = withBindings(before, second, { pause: ['b6'] });
  expect(
    [bindingsOf(before, second), bindingsOf(after, first), bindingsOf(after, second)].map(({ pause }) => pause),
  ).toEqual([['b7'], ['b7'], ['b6']]);
});

test('an action with no control is named only if the rules use it', () => {
  const bindings = { ...keys, drop: [], hold: [], restart: [] };
  expect([false, true].map((hold) => unboundActions(bindings, { hold, hardDrop: hold }))).toEqual([
    ['drop'],
    ['drop', 'hold'],
  ]);
});
