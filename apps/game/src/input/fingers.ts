import type { Action } from './bindings';
import type { Controller } from './controller';
import { ACTION_BUTTONS } from './player-input';

/**
 * For a control that acts on pointer events. No style keeps iOS from raising its loupe at a tap and a hold, and React's
 * own touch listeners are passive. Returns the function that undoes this, so that it can be a `ref`.
 */
export function cancelTouchGestures(element: HTMLElement | null): () => void {
  const cancel = (event: TouchEvent): void => event.preventDefault();
  element?.addEventListener('touchstart', cancel, { passive: false });
  return () => element?.removeEventListener('touchstart', cancel);
}

/** Lets fingers hold the buttons in `group` that have a `data-button`. Returns what `cancelTouchGestures` does. */
export function followFingers(group: HTMLElement | null, controller: Controller): () => void {
  for (const button of group?.querySelectorAll<HTMLElement>('[data-button]') ?? []) {
    const action = button.dataset.button as Action;
    // A cancelled touch does not make its button `:active`.
    const touch = ({ pointerId, buttons }: PointerEvent): void => {
      button.toggleAttribute('data-held', buttons !== 0);
      if (buttons) controller.press(`finger:${pointerId}:${action}`, ACTION_BUTTONS[action] ?? 0);
    };
    const lift = ({ pointerId }: PointerEvent): void => {
      button.toggleAttribute('data-held', false);
      controller.release(`finger:${pointerId}:${action}`);
    };
    // Releasing the pointer capture lets a thumb roll from one button to the next, as on a d-pad.
    button.onpointerdown = (event) => {
      button.releasePointerCapture(event.pointerId);
      touch(event);
    };
    button.onpointerenter = touch;
    button.onpointerup = lift;
    button.onpointerleave = lift;
    button.oncontextmenu = (event) => event.preventDefault();
  }
  return cancelTouchGestures(group);
}
