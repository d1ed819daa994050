import { Button, type Buttons } from '@longbar/engine';
import { settings } from '../stored/files';
import { type Action, actionOf, type KeySet } from './bindings';
import { bindingsOf } from './bound';
import { Controller } from './controller';
import { heldStrokes, onStroke, type Pad, pollPadsQuickly, type Stroke, sourceOf } from './devices';

export const ACTION_BUTTONS: Partial<Record<Action, Buttons>> = {
  left: Button.left,
  right: Button.right,
  drop: Button.down,
  rotateLeft: Button.counterClockwise,
  rotateRight: Button.clockwise,
  hold: Button.hold,
  hardDrop: Button.hardDrop,
};

/** One person's devices, and the controller that they work. */
export interface Hands {
  readonly keys: KeySet | null;
  owns(pad: Pad): boolean;
  readonly controller: Controller;
}

export function hands(keys: KeySet | null = 'keys', owns: Hands['owns'] = () => true): Hands {
  return { keys, owns, controller: new Controller() };
}

function actionFor({ keys, owns }: Hands, { pad, control }: Stroke): Action | null {
  const device = pad ? owns(pad) && pad : keys;
  return device ? actionOf(bindingsOf(settings.value, device), control) : null;
}

/** Hands the devices to a game, until the function that it returns is called. */
export function steer(people: readonly Hands[], onPause: (person: Hands) => void): () => void {
  for (const person of people) {
    // A direction held through a pause or a countdown still charges; the button that closed the menu rotates nothing.
    for (const stroke of heldStrokes()) {
      const action = actionFor(person, stroke);
      if (action === 'left' || action === 'right') person.controller.press(sourceOf(stroke), Button[action]);
    }
    person.controller.forgetTaps();
  }
  pollPadsQuickly(true);
  const stop = onStroke((stroke) => {
    if (!stroke.down) {
      for (const { controller } of people) controller.release(sourceOf(stroke));
      return false;
    }
    for (const person of people) {
      const action = actionFor(person, stroke);
      const button = action && ACTION_BUTTONS[action];
      if (button) person.controller.press(sourceOf(stroke), button);
      if (action === 'pause') onPause(person);
      if (action) return true;
    }
    // Whatever the bindings, there is a way out.
    if (stroke.control === 'Escape' && people[0]) onPause(people[0]);
    return stroke.control === 'Escape';
  });
  return () => {
    stop();
    pollPadsQuickly(false);
    for (const { controller } of people) controller.releaseAll();
  };
}
