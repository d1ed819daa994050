import type { Platform } from '@longbar/platform';
import { flushSync } from 'react-dom';
import { type Action, actionOf, bindingsOf, menuBindingsOf } from '../input/bindings';
import type { Devices } from '../input/devices';
import { sourceOf } from '../input/devices';
import type { PlayerInput } from '../input/player-input';
import type { Stroke } from '../input/stroke';
import type { Sound } from '../sound/sound';
import type { Stores } from '../storage/stores';
import { neighbour, type Way } from './focus';
import { PressGuard } from './press-guard';

export type Command = Way | 'choose' | 'back';

export interface Menu {
  element: HTMLElement;
  onBack?(): void;
  /** The people whose game the menu interrupts. Their pause control closes the menu. */
  players?: readonly PlayerInput[];
  /** A person who operates the menu with their own keys, since the arrows may be steering another's game. */
  worker?: PlayerInput;
  /** The menu opens by itself, while the player may still be pressing the game's buttons. */
  guarded?: boolean;
}

/** The event that a control gets for left or right. A control that handles the event cancels it. */
export const ADJUST = 'adjust';

/** The event that a control gets for an arrow, before the menu does. A control with its own cursor cancels it. */
export const STEP = 'step';

/** The event that a control gets for going back, before the menu does. A control with typing to undo cancels it. */
export const CANCEL = 'cancel-typing';

/** The `keyCode` of a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

const KEY_COMMANDS: Record<string, Command> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'choose',
  ' ': 'choose',
  Escape: 'back',
};
const ACTION_COMMANDS: Partial<Record<Action, Command>> = {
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
  const selector = ':is(button, input, textarea, [tabindex="0"]):not([tabindex="-1"], :disabled, [hidden])';
  // Notices are outside every menu's element, but the focus must reach them from any menu.
  return [
    ...element.querySelectorAll<HTMLElement>(selector),
    ...document.querySelectorAll<HTMLElement>('.notices button'),
  ];
}

/** The button that Enter in a field presses: the menu's main one, or the one that closes a dialog. */
function submitOf({ element, guarded }: Menu): HTMLElement | null {
  // A result's text field gets the focus by itself, and Enter there must not close the result.
  if (guarded) return null;
  return element.querySelector('.actions > [data-first]:not(:disabled), .dialog > .actions > :only-child');
}

/** Whether a key belongs to the text that has the focus. From the end of several lines, Down moves on. */
function isTyping(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLTextAreaElement)
    return key !== 'Escape' && (key !== 'ArrowDown' || target.selectionStart < target.value.length);
  return target instanceof HTMLInputElement && target.type === 'text' && [' ', 'ArrowLeft', 'ArrowRight'].includes(key);
}

/** Offers a command to a control. React would put off the render after a custom event, and a quick next press would be lost. */
function isTakenBy(control: HTMLElement, type: string, detail?: Way | number): boolean {
  return flushSync(() => !control.dispatchEvent(new CustomEvent(type, { detail, cancelable: true })));
}

function focusFirst(menu: Menu): void {
  (menu.element.querySelector<HTMLElement>('[data-first]:not(:disabled)') ?? controlsOf(menu)[0])?.focus();
}

/** Operates the open menu. The arrows, Enter and Escape always work, so that no binding can lock a player out. */
export class Menus {
  /** The open menus. Only the last takes commands. */
  private stack: Menu[] = [];
  private repeatTimer: number | undefined;
  private readonly guard = new PressGuard(window);
  /** Pauses the game that is on the screen, if one is. */
  pauseGame: (() => void) | null = null;

  constructor(
    private readonly services: { platform: Platform; devices: Devices; sound: Sound; people: Stores['people'] },
  ) {
    window.addEventListener('keydown', this.onKey);
    services.devices.onStroke(this.onStroke);
  }

  open(menu: Menu): () => void {
    const focused = document.activeElement;
    this.stack.at(-1)?.element.setAttribute('inert', '');
    this.stack.push(menu);
    focusFirst(menu);
    const { element, guarded = false } = menu;
    const lowerGuard = guarded || element.role === 'dialog' ? this.guard.raise(element, guarded) : undefined;
    return () => {
      lowerGuard?.();
      const wasOnTop = this.stack.at(-1) === menu;
      this.stack = this.stack.filter((other) => other !== menu);
      this.stack.at(-1)?.element.removeAttribute('inert');
      if (wasOnTop && focused instanceof HTMLElement) focused.focus();
    };
  }

  /** Restores the focus after the focused control has been removed from an open menu. */
  readonly recoverFocus = (): void => {
    const menu = this.stack.at(-1);
    if (menu && !controlsOf(menu).includes(document.activeElement as HTMLElement)) focusFirst(menu);
  };

  /** Handles the browser's Back. Returns false if there is nothing to go back from. */
  readonly goBack = (): boolean => {
    const menu = this.stack.at(-1);
    if (!menu) this.pauseGame?.();
    else if (!this.guard.ignoresKeys) this.obey(menu, 'back');
    return Boolean(menu ? menu.onBack : this.pauseGame);
  };

  private obey(menu: Menu, command: Command): void {
    const { sound } = this.services;
    const controls = controlsOf(menu);
    const from = controls.indexOf(document.activeElement as HTMLElement);
    const focused = controls[from];
    if (command === 'back') {
      if (menu.onBack) sound.play('menu-back');
      if (!focused || !isTakenBy(focused, CANCEL)) menu.onBack?.();
    } else if (!focused) {
      focusFirst(menu);
    } else if (command === 'choose') {
      const submit = focused.matches('[type=text][aria-invalid=false]') && submitOf(menu);
      if (!(focused instanceof HTMLInputElement)) focused.click();
      else if (focused.form) focused.form.requestSubmit();
      else if (submit) submit.click();
      else if (!focused.matches('[aria-invalid=true]')) this.obey(menu, 'down');
    } else {
      sound.play('menu-move');
      if (isTakenBy(focused, STEP, command)) return;
      const sideways = command === 'left' || command === 'right';
      const detail = command === 'left' ? -1 : 1;
      if (sideways && isTakenBy(focused, ADJUST, detail)) return;
      const boxes = controls.map((control) => ({
        ...control.getBoundingClientRect().toJSON(),
        turns: control.matches('.choice, [type="range"]'),
      }));
      const next = controls[neighbour(boxes, from, command)];
      // The focus enters the row of buttons at its main button, wherever that lies.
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
    // Safari ends a composition before it reports the Enter or Escape that did so.
    const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
    if (!menu || !command || isTyping(target, key) || isComposing || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat && (command === 'choose' || command === 'back')) return;
    const stroke = { pad: null, control: event.code, down: true };
    if (!event.repeat && this.services.devices.echoes.isEcho(stroke, [command], null)) return;
    if (!this.guard.ignoresKeys) this.obey(menu, command);
  };

  private commandFor(menu: Menu, stroke: Stroke): { action: Action; command: Command } | null {
    const settings = this.services.people.currentSettings.get();
    const { pad, control } = stroke;
    if (!pad && KEY_COMMANDS[control]) return null;
    if (menu.players?.some((player) => player.actionFor(settings, stroke) === 'pause'))
      return { action: 'pause', command: 'back' };
    const person = pad ? menu.players?.find((player) => player.owns(pad)) : menu.worker;
    const controls = person?.controlsOr(settings) ?? settings;
    const bound = pad ? menuBindingsOf(controls, pad) : person?.keys && bindingsOf(controls, person.keys);
    const action = bound && actionOf(bound, control);
    // A keyboard has no Up binding, so the second key of Rotate right (W or the up arrow) moves up in menus.
    const command = action && (!pad && control === bound.rotateRight[1] ? 'up' : ACTION_COMMANDS[action]);
    return action && command ? { action, command } : null;
  }

  private readonly onStroke = (stroke: Stroke): boolean => {
    const { devices } = this.services;
    const menu = this.stack.at(-1);
    const found = menu && stroke.down && !this.guard.ignoresKeys && this.commandFor(menu, stroke);
    if (!found) return false;
    const { action, command } = found;
    if (devices.echoes.isEcho(stroke, [action, command], null)) return true;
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
