import { Button, type Buttons, foreseePiece, type Game, type Piece, type Snapshot } from '@longbar/engine';
import { atom } from 'nanostores';
import {
  type Action,
  actionOf,
  bindingsOf,
  type Device,
  firstControls,
  type KeySet,
  type StoredBindings,
} from './bindings';
import { ControlLimit } from './control-limit';
import { Controller } from './controller';
import { type Devices, sourceOf } from './devices';
import type { Pad, Stroke } from './stroke';

export const ACTION_BUTTONS: Partial<Record<Action, Buttons>> = {
  left: Button.left,
  right: Button.right,
  drop: Button.down,
  rotateLeft: Button.counterClockwise,
  rotateRight: Button.clockwise,
  hold: Button.hold,
  hardDrop: Button.hardDrop,
};

/** Where a press will put the piece on the next frame. Drawn only on the snapshot `over`, and on no later one. */
export interface Prediction {
  over: Snapshot;
  piece: Piece;
}

/** One person's devices, and the controller that they drive. */
export class PlayerInput {
  readonly isPerson = true;
  readonly controller = new Controller();
  readonly prediction = atom<Prediction | null>(null);
  private limit: ControlLimit | null = null;

  constructor(
    /** These two change when the people at a device are given their places. */
    public keys: KeySet | null = 'keys',
    public owns: (pad: Pad) => boolean = () => true,
    /** Gives this person's controls, if they are not the current person's. */
    private readonly controls?: () => StoredBindings,
  ) {}

  /** This person's controls, given those of the current person. */
  controlsOr(current: StoredBindings): StoredBindings {
    return this.controls?.() ?? current;
  }

  /** The pad if it is this person's, or else `null`. For a `pad` of `null`, this person's keys. */
  device(pad: Pad | null): Device | null {
    return pad ? (this.owns(pad) ? pad : null) : this.keys;
  }

  actionFor(settings: StoredBindings, { pad, control }: Stroke): Action | null {
    const device = this.device(pad);
    if (!device) return null;
    const bound = bindingsOf(this.controlsOr(settings), device);
    return actionOf(this.limit && !pad ? firstControls(bound) : bound, control);
  }

  /** Applies a room's limit of one control for each action. The limit starts afresh with each round. */
  followRound(round: { id: number; oneControl: boolean } | undefined): void {
    if (!round?.oneControl) this.limit = null;
    else if (this.limit?.round !== round.id) this.limit = new ControlLimit(round.id);
  }

  press(stroke: Stroke, button: Buttons, now: number): void {
    if (this.limit?.allows(stroke, button, now) ?? true) this.controller.press(sourceOf(stroke), button);
  }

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

type SteeringServices = { devices: Devices; loop: { hurry(): void }; settings: { value: StoredBindings } };

/** Routes the devices' input to games, until the function that it returns is called. */
export function steer(
  { devices, loop, settings }: SteeringServices,
  people: readonly PlayerInput[],
  onAction: (action: Action, person: PlayerInput) => void,
): () => void {
  for (const person of people) {
    // A direction held through a pause or a countdown still charges; the button that closed the menu rotates nothing.
    for (const stroke of devices.held) {
      const action = person.actionFor(settings.value, stroke);
      if (action === 'left' || action === 'right') person.press(stroke, Button[action], performance.now());
    }
    person.forgetTaps();
  }
  devices.pollQuickly(true);
  devices.pointerHidden.set(true);
  const stop = devices.onStroke((stroke) => {
    if (!stroke.down) {
      for (const { controller } of people) controller.release(sourceOf(stroke));
      return false;
    }
    const owner = people.find((person) => person.actionFor(settings.value, stroke));
    const person = owner ?? people[0];
    // Escape pauses unless it is bound to something else, so that a player can always leave a game.
    const action = owner?.actionFor(settings.value, stroke) ?? (stroke.control === 'Escape' ? 'pause' : null);
    if (!person || !action) return false;
    if (devices.echoes.isEcho(stroke, [action], person)) return true;
    devices.pointerHidden.set(true);
    const button = ACTION_BUTTONS[action];
    if (button) person.press(stroke, button, performance.now());
    loop.hurry();
    onAction(action, person);
    return true;
  });
  return () => {
    stop();
    devices.pollQuickly(false);
    devices.pointerHidden.set(false);
    for (const { controller } of people) controller.releaseAll();
  };
}
