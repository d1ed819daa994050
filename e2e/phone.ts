import { DEFAULT_OPTIONS } from '@longbar/match';
import { openRoom } from '@longbar/net';
import type { Locator, Page } from '@playwright/test';
import { BUNDLES } from '../scripts/setup/build.mjs';
import { test as base, expect } from './app';
import { layoutFaults } from './layout-checks';
import { button } from './player';
import { tourFiles } from './tour';

/** The smallest iPhone in use, less its browser's bars, and a newer one on its side, with a notch. */
const UPRIGHT = { width: 375, height: 553, notch: 0 };
/** On a taller phone, the wells are limited by its width. */
const TALL = { width: 390, height: 760, notch: 0 };
const SIDEWAYS = [
  { width: 667, height: 331, notch: 0 },
  { width: 844, height: 340, notch: 47 },
];

export const test = base.extend<{ phone: Page }>({
  phone: async ({ openBrowser }, use) => {
    const room = await openRoom({
      options: DEFAULT_OPTIONS,
      key: null,
      pin: null,
      port: 0,
      gameFolder: BUNDLES.game.folder,
    });
    const phone = await openBrowser({ viewport: UPRIGHT, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
    await phone.addInitScript((files) => {
      if (location.protocol !== 'http:') return;
      // The page moves these into its database, so a reload must not bring them again.
      for (const [name, text] of Object.entries(sessionStorage.seeded ? {} : files))
        localStorage[`longbar/${name}`] = text;
      sessionStorage.seeded = true;
    }, tourFiles('en'));
    await phone.goto(`http://127.0.0.1:${room.port}/`);
    await expect(button(phone, 'Solo')).toBeVisible();
    await use(phone);
    await room.close();
  },
});

export async function boxOf(target: Locator) {
  return (await target.boundingBox()) as { x: number; y: number; width: number; height: number };
}

export async function middleOf(target: Locator) {
  const { x, y, width, height } = await boxOf(target);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Checks the screen in each position, and leaves the phone upright. */
export async function look(phone: Page, screen: string) {
  const session = await phone.context().newCDPSession(phone);
  for (const { width, height, notch } of [...SIDEWAYS, TALL, UPRIGHT]) {
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: notch, right: notch } });
    await phone.setViewportSize({ width, height });
    await phone.waitForFunction((safe) => document.body.clientWidth === safe, width - 2 * notch);
    await phone.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect.soft(await layoutFaults(phone, { mayScroll: true }), `${screen}, ${width} by ${height}`).toEqual([]);
  }
  await expect.soft(phone.locator('kbd:not(:empty)'), screen).toHaveCount(0, { timeout: 100 });
}
