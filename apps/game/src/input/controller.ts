import { Button, type Buttons } from '@longbar/engine';

const SIDEWAYS = Button.left | Button.right;
/** More presses than this between two frames are too fast for a hand, or piled up while the game was stopped. */
const MOST_WAITING = 6;

/** Turns presses and releases, whenever they come, into the buttons of each frame. */
export class Controller {
  /** The held buttons, keyed by the key, pad control or finger that holds each. The newest is last. */
  private readonly holding = new Map<string, Buttons>();
  private waiting: Buttons[] = [];
  private last: Buttons = 0;
  /** Called at each press, before the frame that will sample it. */
  onPress: (() => void) | null = null;

  press(source: string, button: Buttons): void {
    if (this.holding.has(source)) return;
    this.holding.set(source, button);
    if (this.waiting.length < MOST_WAITING) this.waiting.push(button);
    this.onPress?.();
  }

  release(source: string): void {
    this.holding.delete(source);
  }

  releaseAll(): void {
    this.holding.clear();
    this.waiting = [];
  }

  /** Drops the taps that no frame has seen yet. What is still held stays held. */
  forgetTaps(): void {
    this.waiting = [];
  }

  /** The buttons of this frame. */
  sample(): Buttons {
    const { buttons, waiting } = this.peek();
    this.waiting = waiting;
    this.last = buttons;
    return buttons;
  }

  /** The next frame's buttons. Each press, however short, gets a frame down after a frame with that button up. */
  peek(): { buttons: Buttons; waiting: Buttons[] } {
    let buttons = 0;
    for (const button of this.holding.values()) buttons = add(buttons, button);
    let decided = 0;
    const waiting = this.waiting.filter((button) => {
      const group = button & SIDEWAYS ? SIDEWAYS : button;
      if (decided & group) return true;
      decided |= group;
      const needsGap = (this.last & button) !== 0;
      buttons = needsGap ? buttons & ~group : add(buttons, button);
      return needsGap;
    });
    return { buttons, waiting };
  }
}

/** The newest direction wins. The cartridge, and so the engine, would favour right. */
function add(buttons: Buttons, button: Buttons): Buttons {
  return (button & SIDEWAYS ? buttons & ~SIDEWAYS : buttons) | button;
}
