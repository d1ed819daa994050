import { useStore } from '@nanostores/react';
import type { TFunction } from 'i18next';
import { atom, type ReadableAtom } from 'nanostores';
import { useTranslation } from 'react-i18next';
import type { Device } from '../input/bindings';
import { type Pad, padKey } from '../input/stroke';
import { useServices } from './services';

declare global {
  interface Navigator {
    /** The Keyboard API exists only in Chromium, and not on a plain http page. */
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const ARROWS: Record<string, string> = { left: '←', right: '→', up: '↑', down: '↓' };
const NAMED_KEYS = [
  'Space',
  'Enter',
  'Escape',
  'Tab',
  'Backspace',
  'Shift',
  'Control',
  'Alt',
  'Meta',
  'CapsLock',
] as const;
const STANDARD_BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');

export function followKeyLabels(window: Window): ReadableAtom<ReadonlyMap<string, string>> {
  const layout = atom<ReadonlyMap<string, string>>(new Map());
  const ask = (): void =>
    void window.navigator.keyboard?.getLayoutMap().then(
      (map) => layout.set(new Map(map)),
      () => undefined,
    );
  ask();
  window.addEventListener('focus', ask);
  // Labels are also learnt from key presses, for a browser without the layout map or after a change of layout.
  window.addEventListener('keyup', ({ code, key, shiftKey, altKey, ctrlKey }) => {
    if (shiftKey || altKey || ctrlKey || !/^\S$/u.test(key) || code.startsWith('Numpad')) return;
    if (layout.get().get(code) !== key.toLowerCase()) layout.set(new Map(layout.get()).set(code, key.toLowerCase()));
  });
  return layout;
}

function keyLabel(t: TFunction, printed: ReadonlyMap<string, string>, code: string): string {
  const [, stem, side] = /^(.+?)(Left|Right)?$/.exec(code) ?? [];
  const named = NAMED_KEYS.find((name) => name === stem);
  if (named)
    return side
      ? t(side === 'Left' ? 'keys.left' : 'keys.right', { key: t(`keys.names.${named}`) })
      : t(`keys.names.${named}`);
  if (code.startsWith('Arrow')) return ARROWS[code.slice(5).toLowerCase()] ?? code;
  if (code.startsWith('Numpad')) return t('keys.numpad', { key: code.slice(6) });
  const character = printed.get(code);
  // The capital of ß is SS, which is on no key.
  if (character) return character.toUpperCase().length === 1 ? character.toUpperCase() : character;
  return code.replace(/^(Key|Digit)/, '');
}

function padLabel(t: TFunction, standard: boolean, control: string): string {
  const index = Number.parseInt(control.slice(1), 10);
  if (control.startsWith('hat-')) return ARROWS[control.slice(4)] ?? control;
  if (control.startsWith('a')) return t('keys.axis', { number: index + 1, sign: control.slice(-1) });
  return (standard && STANDARD_BUTTONS[index]) || t('keys.button', { number: index + 1 });
}

/** Gives a function that names a control as the player sees it on the device. */
export function useLabels(): (device: Device, control: string) => string {
  const { t } = useTranslation();
  const printed = useStore(useServices().keyLabels);
  return (device, control) =>
    typeof device === 'string' ? keyLabel(t, printed, control) : padLabel(t, device.standard, control);
}

/** A pad's name without the vendor ids that browsers add. A second pad of one model gets a number. */
export function padName(pad: Pad): string {
  const model = pad.id.replace(/\(.*\)|^[\da-f]+-[\da-f]+-/g, '');
  return padKey({ ...pad, id: model.trim().slice(0, 18) });
}
