import { Button } from '@longbar/engine';
import { expect, test } from 'vitest';
import { SETTINGS_FORMAT } from '../storage/settings';
import { ControlLimit } from './control-limit';
import { PlayerInput } from './player-input';

const pad = { id: 'Pad', copy: 0, slot: 0, standard: false };
const stroke = (control, on = null) => ({ pad: on, control, down: true });

test('in a round with the limit, only the first key of an action works, but both keys of Pause', () => {
  const settings = { ...SETTINGS_FORMAT.defaults, keys: { left: ['KeyA', 'KeyS'] } };
  const input = new PlayerInput();
  const actions = (round) => {
    input.followRound(round);
    return ['KeyS', 'KeyA', 'Escape'].map((key) => input.actionFor(settings, stroke(key)));
  };
  expect(actions({ id: 1, oneControl: true })).toEqual([null, 'left', 'pause']);
  expect(actions({ id: 2 })).toEqual(['left', 'left', 'pause']);
});

test('on a pad, the control that is used first is the one', () => {
  const limit = new ControlLimit(1);
  const allowed = ['hat-left', 'a0-', 'hat-left'].map((control) => limit.allows(stroke(control, pad), Button.left, 0));
  expect(allowed).toEqual([true, false, true]);
});

test('a second device counts only once the first has rested', () => {
  const limit = new ControlLimit(1);
  limit.allows(stroke('b14', pad), Button.left, 0);
  expect([500, 1000].map((now) => limit.allows(stroke('ArrowLeft'), Button.left, now))).toEqual([false, true]);
});
