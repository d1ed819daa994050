import type { Page } from '@playwright/test';
import { expect } from './app';
import { layoutFaults } from './layout-checks';
import { test } from './phone';
import { button, choose, english, press } from './player';

/** Opens a path of the room in a browser that lacks something. */
async function openWithout(page: Page, path: string, feature: string) {
  await page.addInitScript(`delete ${feature}`);
  await page.goto(new URL(path, page.url()).href);
}

test('an old browser is told so in its language, even if it cannot read the game’s script', async ({
  phone,
  openBrowser,
}) => {
  const old = await openBrowser({ locale: 'de-AT' });
  await old.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await old.goto(phone.url());
  await openWithout(old, '/', 'Intl.Segmenter');
  await expect(old.getByRole('alert')).toHaveText(/^Dieser Browser ist zu alt.*Safari 16\.4/);
});

test('a browser without the newest methods of arrays cannot play, but shows the audience screen', async ({ phone }) => {
  await phone.addInitScript("for (const name of ['with', 'toReversed', 'toSpliced']) delete Array.prototype[name]");
  await openWithout(phone, '/', 'Array.prototype.toSorted');
  await expect(phone.getByRole('alert')).toContainText('This browser is too old');
  await expect(button(phone, 'Solo')).toBeHidden();
  await phone.goto(`${phone.url()}screen`);
  await expect(phone.getByRole('img', { name: english.room.code })).toBeVisible();
});

test('a socket that the browser blocks is told from a room that has closed', async ({ phone }) => {
  const { reasons } = english.farewell;
  await phone.evaluate(() => {
    const { WebSocket: Real } = window;
    // To the page, a socket that is closed before it opens looks like one that was blocked.
    window.WebSocket = class extends Real {
      constructor(address: string) {
        super(address);
        this.close();
      }
    };
  });
  await press(phone, 'Join', 'Join');
  await expect(phone.getByRole('status')).toHaveText(reasons.blocked);
  expect(await layoutFaults(phone, { mayScroll: true })).toEqual([]);
  await phone.route('**/*', (route) => route.abort('connectionrefused'));
  await press(phone, 'Join');
  await expect(phone.getByRole('status')).toHaveText(reasons['nothing-listening']);
});

test('a touch on the game’s buttons starts no gesture of the browser’s', async ({ phone }) => {
  await press(phone, 'Solo', 'Start');
  await phone.evaluate(() =>
    addEventListener('touchstart', ({ defaultPrevented }) =>
      sessionStorage.setItem('cancelled', `${defaultPrevented}`),
    ),
  );
  for (const [name, cancelled] of [
    ['Move left', 'true'],
    ['Rotate left', 'true'],
    [/Pause$/, 'false'],
  ] as const) {
    await button(phone, name).tap();
    expect(await phone.evaluate(() => sessionStorage.cancelled), String(name)).toBe(cancelled);
  }
});

test('with forced colours, the focus, the chosen value and the open tab all show', async ({ launch }) => {
  const { page } = await launch();
  await page.emulateMedia({ forcedColors: 'active' });
  const ground = (name: string) => button(page, name).evaluate((element) => getComputedStyle(element).backgroundColor);
  await expect(button(page, 'Solo')).toHaveCSS('outline-style', 'solid');
  await expect(button(page, 'Versus')).toHaveCSS('outline-style', 'none');
  await press(page, 'Solo', 'Level 5');
  await choose(page, 'Mode', 'B');
  expect(await ground('Level 5')).not.toBe(await ground('Level 6'));
  await press(page, 'Back', 'Settings');
  expect(await ground('General')).not.toBe(await ground('Sound'));
});
