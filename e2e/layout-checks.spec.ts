import { expect, test } from './app';
import { accessibilityFaults, borrowedFonts, layoutFaults } from './layout-checks';
import { button, press } from './player';

/** For each fault, the style that brings it about in the elements of a selector. */
const DAMAGE = [
  ['blank', 'body > *', 'display: none'],
  ['blank', 'body', 'visibility: hidden'],
  ['out of the window', '.panel', 'translate: 2000px'],
  ['scrolls by', '.body', 'height: 20px; flex: none; overflow: hidden'],
  ['too wide', 'button', 'letter-spacing: 300px; white-space: nowrap; max-width: 40px'],
  ['letters run together', 'button', 'font-variant-ligatures: normal'],
] as const;

test('the checks of layout, accessibility and fonts find faults that are put into a sound screen @quick', async ({
  launch,
}) => {
  const { page } = await launch();
  await press(page, 'Settings');
  for (const [fault, selector, style] of DAMAGE) {
    expect(await layoutFaults(page)).toEqual([]);
    await page.evaluate(
      (rule) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(rule);
        document.adoptedStyleSheets = [sheet];
      },
      // An important rule of the first layer overrides all others.
      `@layer base { ${selector} { ${style.replace(/;|$/g, ' !important;')} } }`,
    );
    expect(await layoutFaults(page), style).toContainEqual(expect.stringContaining(fault));
    await page.evaluate(() => document.adoptedStyleSheets.pop() && null);
  }

  expect(await borrowedFonts(page, 'مرحبا')).toHaveLength(4);
  await button(page, 'Back').evaluate((back) => back.replaceChildren());
  expect(await accessibilityFaults(page)).toEqual([expect.stringContaining('button-name')]);
  await page.evaluate(() => document.body.replaceChildren());
  expect(await layoutFaults(page)).toEqual(['blank: no panel shows any text']);
});
