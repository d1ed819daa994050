import { createGame, GameEvent, step } from '@longbar/engine';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SETUP, testServices } from '../app/services.fixture';
import { PlayerInput, steer } from './player-input';
import { padKey } from './stroke';

const LEFT = 14;

/** Counts the columns that each person's piece moves. */
function steered(services, people = [new PlayerInput()]) {
  const games = people.map(() => createGame({ ...SETUP, level: 0, rules: { ...SETUP.rules, width: 16 } }));
  const shifts = people.map(() => 0);
  const stop = steer(services, people, () => {});
  const timer = setInterval(() => {
    for (const [index, game] of games.entries())
      if (step(game, people[index].buttons()) & GameEvent.shift) shifts[index] += 1;
  }, 1000 / 60);
  return () => {
    vi.advanceTimersByTime(200);
    stop();
    clearInterval(timer);
    return shifts;
  };
}

function tapAt(pad, time, length) {
  setTimeout(() => pad.set(LEFT, true), time);
  setTimeout(() => pad.set(LEFT, false), time + length);
}

test('taps that two pads report move one column each, at any rate up to 30 a second and with the copy up to 25 ms late', () => {
  const property = fc.property(
    fc.integer({ min: 34, max: 200 }),
    fc.integer({ min: 8, max: 25 }),
    fc.nat(25),
    (gap, length, lag) => {
      const services = testServices();
      const [real, copy] = [services.plugIn(0), services.plugIn(1, 'Steam Virtual Gamepad')];
      const end = steered(services);
      for (let tap = 0; tap < 5; tap++) {
        tapAt(real, tap * gap, length);
        tapAt(copy, tap * gap + lag, length);
      }
      vi.advanceTimersByTime(5 * gap);
      expect(end()).toEqual([5]);
      vi.clearAllTimers();
    },
  );
  fc.assert(property);
});

test.each([0, 8, 20])('a d-pad that is both buttons and a stick, %i ms apart, moves one column a tap', (lag) => {
  const services = testServices();
  const pad = services.plugIn(0);
  const end = steered(services);
  for (let time = 0; time < 250; time += 50) {
    tapAt(pad, time, 25);
    setTimeout(() => pad.tilt(0, -1), time + lag);
    setTimeout(() => pad.tilt(0, 0), time + lag + 25);
  }
  vi.advanceTimersByTime(250);
  expect(end()).toEqual([5]);
});

test('a pad’s press that also comes as a key moves one column', () => {
  const services = testServices();
  const pad = services.plugIn(0);
  const end = steered(services);
  tapAt(pad, 0, 80);
  setTimeout(() => services.tap('ArrowLeft'), 50);
  expect(end()).toEqual([1]);
});

/** Makes each press that is acted on hold the page up, as the first sound does when it opens the audio device. */
function stallingMenu({ devices }, stall) {
  const now = performance.now.bind(performance);
  const obeyed = [];
  vi.spyOn(performance, 'now').mockImplementation(() => now() + obeyed.length * stall);
  devices.onStroke((stroke) => {
    if (stroke.down && !devices.echoes.isEcho(stroke, ['left'], null)) obeyed.push(stroke);
    return true;
  });
  return obeyed;
}

test.each([0, 25])('a copy that is read %i ms later is known, however long its press took to act on', (lag) => {
  const services = testServices();
  const pads = [services.plugIn(0), services.plugIn(1, 'Steam Virtual Gamepad')];
  const obeyed = stallingMenu(services, 500);
  for (const time of [10, 310]) for (const [index, pad] of pads.entries()) tapAt(pad, time + index * lag, 80);
  vi.advanceTimersByTime(600);
  expect(obeyed.map(({ pad }) => pad.slot)).toEqual([0, 0]);
});

test('a key that waited behind its pad’s press is known as its copy, and one that was pressed later is not', () => {
  const services = testServices();
  const pad = services.plugIn(0);
  const obeyed = stallingMenu(services, 500);
  const pressedAt = performance.now() + 30;
  tapAt(pad, 10, 80);
  vi.advanceTimersByTime(30);
  services.key('keydown', 'ArrowLeft', pressedAt);
  expect(obeyed).toHaveLength(1);
  services.tap('ArrowLeft');
  expect(obeyed).toHaveLength(2);
});

test('taps that take turns on two devices at 30 a second all count', () => {
  const services = testServices();
  const pads = [services.plugIn(0), services.plugIn(1)];
  const end = steered(services);
  for (let tap = 0; tap < 5; tap++) tapAt(pads[tap % 2], tap * 36, 16);
  vi.advanceTimersByTime(200);
  expect(end()).toEqual([5]);
});

test('two people who press at the same moment each move', () => {
  const services = testServices();
  const pads = [services.plugIn(0), services.plugIn(1)];
  const end = steered(
    services,
    [0, 1].map((copy) => new PlayerInput(null, (pad) => pad.copy === copy)),
  );
  for (const pad of pads) tapAt(pad, 0, 50);
  expect(end()).toEqual([1, 1]);
});

test('a pad gets its number back in any slot, and a new one of its model gets the next', () => {
  const { plugIn, devices } = testServices();
  const keys = () => Object.fromEntries(devices.pads.get().map((pad) => [pad.slot, padKey(pad)]));
  const [first, second] = [plugIn(0, 'NES'), plugIn(1, 'NES')];
  first.unplug();
  plugIn(0, 'Other');
  second.unplug();
  plugIn(3, 'NES');
  expect(keys()).toEqual({ 0: 'Other', 3: 'NES #2' });
  plugIn(1, 'NES');
  plugIn(2, 'NES');
  expect(keys()).toEqual({ 0: 'Other', 1: 'NES', 2: 'NES #3', 3: 'NES #2' });
});

test('the pointer hides in a game, returns when it moves, and hides again at the next press', () => {
  const services = testServices();
  const { pointerHidden } = services.devices;
  const move = () => services.window.dispatchEvent(Object.assign(new Event('pointermove'), { movementX: 3 }));
  const end = steered(services);
  const seen = [() => {}, move, () => services.tap('KeyX'), end].map((act) => {
    act();
    return pointerHidden.get();
  });
  expect(seen).toEqual([true, false, true, false]);
});
