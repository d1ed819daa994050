import { expect, test } from './app';
import { tourClub } from './club-tour';
import { tourConsole } from './console-tour';
import { tourEvents } from './event-tour';
import { accessibilityFaults, borrowedFonts, layoutFaults } from './layout-checks';
import { tourPeople } from './people-tour';
import { button, LANGUAGES, wordsOf } from './player';
import { tourPractice } from './practice-tour';
import { tourRace } from './race-tour';
import { tourReview } from './review-tour';
import { tour, tourFiles } from './tour';

for (const [part, walk] of Object.entries({
  game: tour,
  events: tourEvents,
  club: tourClub,
  practice: tourPractice,
  review: tourReview,
  race: tourRace,
  console: tourConsole,
  people: tourPeople,
})) {
  test(`no screen of the ${part} is clipped, and axe finds nothing serious on any`, async ({ launch }) => {
    test.setTimeout(300_000);
    const launched = await launch({ files: tourFiles('en') });
    const { page } = launched;
    await walk(launched, 'en', async (screen) => {
      expect.soft([...(await layoutFaults(page)), ...(await accessibilityFaults(page))], screen).toEqual([]);
    });
  });
}

test('the bundled fonts cover every language', async ({ launch }) => {
  const { page } = await launch();
  await expect(button(page, 'Solo')).toBeVisible();
  for (const language of LANGUAGES) {
    const characters = [...new Set(JSON.stringify(wordsOf(language)))].join('');
    expect.soft(await borrowedFonts(page, characters), language).toEqual([]);
  }
});

// Chromium logs nothing for an `eval` that is refused and caught, so the other tests cannot see it.
test('the page starts without trying anything that its policy refuses', async ({ launch }) => {
  const { page } = await launch();
  await expect(button(page, 'Solo')).toBeVisible();
  await page.addInitScript(() => {
    const refused = [];
    Object.assign(window, { refused });
    addEventListener('securitypolicyviolation', ({ blockedURI }) => refused.push(blockedURI));
  });
  await page.reload();
  await button(page, 'Solo').click();
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});
