import type { Page } from '@playwright/test';

export interface PadModel {
  id: string;
  index: number;
  mapping: string;
  axes: number[];
}

/** Its d-pad is a hat on the last axis, and one more axis rests at -1 like a trigger. */
export const NES_PAD: PadModel = {
  id: 'USB Gamepad (Vendor: 0079 Product: 0011)',
  index: 2,
  mapping: '',
  axes: [0, 0, -1, 3.28571],
};
export const HAT = { up: -1, right: -0.42857, down: 0.14286, left: 0.71429, rest: 3.28571 };

declare global {
  interface Window {
    fakePads: (null | (PadModel & { buttons: { pressed: boolean }[] }))[];
    beforePadsAreRead?(): void;
  }
}

/** Stands in for the browser's Gamepad API, as a test machine has no pad. */
export async function plugIn(page: Page, model: PadModel = NES_PAD) {
  const announce = (type: string) =>
    page.evaluate(([name, gamepad]) => dispatchEvent(Object.assign(new Event(name), { gamepad })), [
      type,
      model,
    ] as const);
  await page.evaluate((pad) => {
    window.fakePads ??= [null, null, null, null];
    window.fakePads[pad.index] = { ...pad, buttons: Array.from({ length: 12 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => {
      window.beforePadsAreRead?.();
      return window.fakePads as unknown as Gamepad[];
    };
  }, model);
  await announce('gamepadconnected');
  /** The pad changes just as the page reads it, so that a busy machine neither loses a tap nor takes it for a hold. */
  const tap = (control: { button?: number; hat?: number }) =>
    page.evaluate(
      ({ index, button, hat, rest }) =>
        new Promise<void>((resolve) => {
          const pad = window.fakePads[index];
          const states = [true, false];
          let changeAt = 0;
          window.beforePadsAreRead = () => {
            if (performance.now() < changeAt) return;
            changeAt = performance.now() + 60;
            const pressed = states.shift();
            if (pressed === undefined) return resolve();
            if (pad && button !== undefined) pad.buttons[button] = { pressed };
            if (pad && hat !== undefined) pad.axes[3] = pressed ? hat : rest;
          };
        }),
      { index: model.index, rest: HAT.rest, ...control },
    );
  return {
    async tap(...controls: (number | keyof typeof HAT)[]) {
      for (const control of controls)
        await tap(typeof control === 'number' ? { button: control } : { hat: HAT[control] });
    },
    async unplug() {
      await page.evaluate((index) => window.fakePads.splice(index, 1, null), model.index);
      await announce('gamepaddisconnected');
    },
  };
}
