import { Button, type Buttons, foreseePiece, type Game, type Piece, type Snapshot } from '@longbar/engine';
import { atom } from 'nanostores';
import { type Action, actionOf, bindingsOf, type KeySet, type StoredBindings } from './bindings';
import { Controller } from './controller';
import { type Devices, type Pad, type Stroke, sourceOf } from './devices';

export const ACTION_BUTTONS: Partial<Record<Action, Buttons>> = {
  left: Button.left,
  right: Button.right,
  drop: Button.down,
  rotateLeft: Button.counterClockwise,
  rotateRight: Button.clockwise,
  hold: Button.hold,
  hardDrop: Button.hardDrop,
};

/** Where a press will put the piece on the next frame. It is drawn `over` that snapshot, and over no later one. */
export interface Prediction {
  over: Snapshot;
  piece: Piece;
}

/** One person's devices, and the controller that they work. */
export class PlayerInput {
  readonly controller = new Controller();
  readonly prediction = atom<Prediction | null>(null);

  constructor(
    readonly keys: KeySet | null = 'keys',
    readonly owns: (pad: Pad) => boolean = () => true,
  ) {}

  buttons(): Buttons {
    return this.controller.sample();
  }

  forgetTaps(): void {
    this.controller.forgetTaps();
  }

  /** Only the picture is early: the game still takes its buttons on its own frames, as the console does. */
  predict(game: Game, over: Snapshot | undefined): void {
    const piece = foreseePiece(game, this.controller.peek().buttons);
    if (piece && over) this.prediction.set({ over, piece });
  }
}

/** Gives the devices to a game, until the function that it returns is called. */
export function steer(
  { devices, settings }: { devices: Devices; settings: { value: StoredBindings } },
  people: readonly PlayerInput[],
  onPause: (person: PlayerInput) => void,
): () => void {
  const actionFor = ({ keys, owns }: PlayerInput, { pad, control }: Stroke): Action | null => {
    const device = pad ? owns(pad) && pad : keys;
    return device ? actionOf(bindingsOf(settings.value, device), control) : null;
  };
  for (const person of people) {
    // A direction held through a pause or a countdown still charges; the button that closed the menu rotates nothing.
    for (const stroke of devices.held) {
      const action = actionFor(person, stroke);
      if (action === 'left' || action === 'right') person.controller.press(sourceOf(stroke), Button[action]);
    }
    person.controller.forgetTaps();
  }
  devices.pollQuickly(true);
  const stop = devices.onStroke((stroke) => {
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
    devices.pollQuickly(false);
    for (const { controller } of people) controller.releaseAll();
  };
}
