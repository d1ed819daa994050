// Lets a pad and the arrow keys work a page's buttons, which a browser offers only to Tab.
import { actionOf, menuBindingsOf, type StoredBindings } from '../input/bindings';
import type { Devices } from '../input/devices';
import type { PressGuard } from '../ui/press-guard';

const KEY_WAYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const PAD_WAYS: Record<string, number> = { up: -1, left: -1, drop: 1, right: 1 };

function moveFocus(menu: Element, way: number): void {
  const buttons = [...menu.querySelectorAll<HTMLElement>('button:not([hidden])')];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at((at + way) % buttons.length)?.focus();
}

/** A running game listens later, and so is asked first. */
export function followMenus(devices: Devices, controls: StoredBindings, guard: PressGuard): void {
  devices.onStroke((stroke) => {
    const { pad, control, down } = stroke;
    const dialog = document.querySelector('[role=dialog]:not([hidden])');
    const menu = dialog ?? (pad && document.querySelector('main:not([hidden])'));
    if (!down || !menu) return false;
    if (guard.ignoresKeys) return true;
    const action = pad ? actionOf(menuBindingsOf(controls, pad), control) : null;
    if (action && devices.echoes.isEcho(stroke, [action], null)) return true;
    const focused = document.activeElement;
    const way = pad ? PAD_WAYS[action ?? ''] : !(focused instanceof HTMLSelectElement) && KEY_WAYS[control];
    const resumes = pad ? action === 'pause' : control === 'Escape' || control === 'KeyP';
    const resume = resumes && menu.matches('[data-menu=paused]') && menu.querySelector('button');
    if (way) moveFocus(menu, way);
    else if (resume) resume.click();
    else if (action !== 'rotateRight' && action !== 'pause') return false;
    else if (focused instanceof HTMLButtonElement) focused.click();
    else moveFocus(menu, 1);
    return true;
  });
}
