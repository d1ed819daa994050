import { expect, test } from './app';
import { accessibilityFaults, borrowedFonts, layoutFaults } from './layout-checks';
import { button, LANGUAGES, wordsOf } from './player';
import { tour, tourFiles } from './tour';

test('no screen is clipped, and axe finds nothing serious on any', async ({ launch }) => {
  test.setTimeout(300_000);
  const launched = await launch({ files: tourFiles('en') });
  const { page } = launched;
  await tour(launched, 'en', async (screen) => {
    expect.soft([...(await layoutFaults(page)), ...(await accessibilityFaults(page))], screen).toEqual([]);
  });
});

test('the bundled fonts cover every language', async ({ launch }) => {
  const { page } = await launch();
  await expect(button(page, 'Solo')).toBeVisible();
  for (const language of LANGUAGES) {
    const characters = [...new Set(JSON.stringify(wordsOf(language)))].join('');
    expect.soft(await borrowedFonts(page, characters), language).toEqual([]);
  }
});
