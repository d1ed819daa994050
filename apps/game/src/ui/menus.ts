import { type Action, actionOf, bindingsOf, KEY_SETS, menuBindingsOf } from '../input/bindings';
import { type Stroke, sourceOf } from '../input/devices';
import { neighbour, type Way } from './focus';
import type { Services } from './services';

export type Command = Way | 'choose' | 'back';

export interface Menu {
  element: HTMLElement;
  onBack?(): void;
  /** The pause control closes it, as it opened it. */
  closesOnPause?: boolean;
  /** Until then, it ignores what a player who is still fighting for the game might press. */
  guardedUntil: number;
}

/** The event that a control gets for left or right. One that acts on it cancels it. */
export const ADJUST = 'adjust';

const KEY_COMMANDS: Record<string, Command> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'choose',
  ' ': 'choose',
  Escape: 'back',
};
const PAD_COMMANDS: Partial<Record<Action, Command>> = {
  up: 'up',
  drop: 'down',
  left: 'left',
  right: 'right',
  rotateRight: 'choose',
  pause: 'choose',
  rotateLeft: 'back',
};
const REPEAT = { after: 400, every: 90 };

function controlsOf({ element }: Menu): HTMLElement[] {
  const selector = ':is(button, input, [tabindex="0"]):not([tabindex="-1"], :disabled, [hidden])';
  // Notices lie outside every menu, and must be in reach of each.
  return [
    ...element.querySelectorAll<HTMLElement>(selector),
    ...document.querySelectorAll<HTMLElement>('.notices button'),
  ];
}

function focusFirst(menu: Menu): void {
  (menu.element.querySelector<HTMLElement>('[data-first]:not(:disabled)') ?? controlsOf(menu)[0])?.focus();
}

/** Works the open menu. The arrows, Enter and Escape do so whatever the bindings, so that none can lock a player out. */
export class Menus {
  /** Only the last to open takes commands. */
  private stack: Menu[] = [];
  private repeatTimer: number | undefined;

  constructor(private readonly services: Pick<Services, 'platform' | 'devices' | 'settings' | 'sound'>) {
    window.addEventListener('keydown', this.onKey);
    services.devices.onStroke(this.onStroke);
  }

  open(menu: Menu): () => void {
    const focused = document.activeElement;
    this.stack.at(-1)?.element.setAttribute('inert', '');
    this.stack.push(menu);
    focusFirst(menu);
    return () => {
      const wasOnTop = this.stack.at(-1) === menu;
      this.stack = this.stack.filter((other) => other !== menu);
      this.stack.at(-1)?.element.removeAttribute('inert');
      if (wasOnTop && focused instanceof HTMLElement) focused.focus();
    };
  }

  /** For when the focused control has gone from a menu that is still open. */
  readonly recoverFocus = (): void => {
    const menu = this.stack.at(-1);
    if (menu && !controlsOf(menu).includes(document.activeElement as HTMLElement)) focusFirst(menu);
  };

  private obey(menu: Menu, command: Command): void {
    const { sound } = this.services;
    const controls = controlsOf(menu);
    const from = controls.indexOf(document.activeElement as HTMLElement);
    const focused = controls[from];
    if (command === 'back') {
      if (menu.onBack) sound.play('menu-back');
      menu.onBack?.();
    } else if (!focused) {
      focusFirst(menu);
    } else if (command === 'choose') {
      if (!(focused instanceof HTMLInputElement)) focused.click();
      else if (focused.form) focused.form.requestSubmit();
      else this.obey(menu, 'down');
    } else {
      sound.play('menu-move');
      const sideways = command === 'left' || command === 'right';
      const detail = command === 'left' ? -1 : 1;
      if (sideways && !focused.dispatchEvent(new CustomEvent(ADJUST, { detail, cancelable: true }))) return;
      const boxes = controls.map((control) => control.getBoundingClientRect());
      const next = controls[neighbour(boxes, from, command)];
      // The row of buttons is entered at its main one, wherever that lies.
      const main = sideways ? null : next?.closest('.actions')?.querySelector<HTMLElement>('button:not(:disabled)');
      (main && !main.parentElement?.contains(focused) ? main : next)?.focus();
    }
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (key === 'F11' && !event.repeat) {
      event.preventDefault();
      this.services.platform.toggleFullScreen();
    }
    const menu = this.stack.at(-1);
    const command = KEY_COMMANDS[key];
    const typing =
      target instanceof HTMLInputElement && target.type === 'text' && [' ', 'ArrowLeft', 'ArrowRight'].includes(key);
    if (!menu || !command || typing || event.isComposing || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat && (command === 'choose' || command === 'back')) return;
    if (key === 'Enter' || performance.now() >= menu.guardedUntil) this.obey(menu, command);
  };

  private readonly onStroke = (stroke: Stroke): boolean => {
    const { settings, devices } = this.services;
    const menu = this.stack.at(-1);
    const { pad, control, down } = stroke;
    if (!menu || !down || performance.now() < menu.guardedUntil) return false;
    const bound = pad ? [pad] : KEY_COMMANDS[control] ? [] : KEY_SETS;
    if (menu.closesOnPause && bound.some((device) => bindingsOf(settings.value, device).pause.includes(control))) {
      this.obey(menu, 'back');
      return true;
    }
    const action = pad && actionOf(menuBindingsOf(settings.value, pad), control);
    const command = action && PAD_COMMANDS[action];
    if (!command) return false;
    this.obey(menu, command);
    clearTimeout(this.repeatTimer);
    const repeat = (): void => {
      if (this.stack.at(-1) !== menu || !devices.held.some((other) => sourceOf(other) === sourceOf(stroke))) return;
      this.obey(menu, command);
      this.repeatTimer = window.setTimeout(repeat, REPEAT.every);
    };
    if (command !== 'choose' && command !== 'back') this.repeatTimer = window.setTimeout(repeat, REPEAT.after);
    return true;
  };
}
