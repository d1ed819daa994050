import { expect, test } from './app';
import { tourAudience } from './audience-tour';
import { layoutFaults } from './layout-checks';
import { newerStyles, removeNewerScripting } from './old-chromium';
import { unloadedStyles } from './unloaded-styles';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

for (const audience of [
  ['double-elimination', 'window', 32],
  ['knockout', 'hand', 2],
  ['party', 'hand', 3],
] as const) {
  test(`a ${audience[0]} of ${audience[2]} fits a projector, has nothing to press, and needs only Chromium 103`, async ({
    openBrowser,
  }) => {
    test.setTimeout(300_000);
    const page = await openBrowser(PROJECTOR);
    await removeNewerScripting(page);
    await tourAudience(page, audience, async (screen) => {
      expect.soft([...(await layoutFaults(page)), ...(await newerStyles(page))], screen).toEqual([]);
      expect.soft(await unloadedStyles(page), screen).toEqual([]);
      expect.soft(await page.getByRole('button').count(), screen).toBe(0);
    });
  });
}

test('the checks for Chromium 103 notice what came later', async ({ openBrowser }) => {
  const page = await openBrowser();
  await removeNewerScripting(page);
  const style = `body:has(p) { rotate: 1deg; color: color-mix(in srgb, red, var(--x)); height: 1dvh } i { translate: 0 }
    p { display: grid; grid-template-rows: subgrid }`;
  await page.goto(`data:text/html,<style>${style}</style><p>`);
  expect((await newerStyles(page)).sort()).toEqual([
    '1dvh',
    ':has',
    'color-mix(',
    'grid-template-rows: subgrid;',
    'rotate:',
  ]);
  const kinds = await page.evaluate(
    '[[].toSorted, Object.groupBy, document.body.checkVisibility, [].findLast].map((each) => typeof each)',
  );
  expect(kinds).toEqual(['undefined', 'undefined', 'undefined', 'function']);
});
