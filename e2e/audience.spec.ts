import { expect, test } from './app';
import { tourAudience } from './audience-tour';
import { layoutFaults } from './layout-checks';
import { newerStyles, removeNewerScripting } from './old-chromium';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

for (const audience of [
  ['double-elimination', 'window', 8],
  ['party', 'hand', 3],
] as const) {
  test(`every view of a ${audience[0]} fits a projector, with no more than Chromium 103 has`, async ({
    openBrowser,
  }) => {
    const page = await openBrowser(PROJECTOR);
    await removeNewerScripting(page);
    await tourAudience(page, audience, async (screen) => {
      expect.soft([...(await layoutFaults(page)), ...(await newerStyles(page))], screen).toEqual([]);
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
