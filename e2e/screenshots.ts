import { rmSync } from 'node:fs';
import { expect, test } from './app';
import { AUDIENCES, tourAudience } from './audience-tour';
import { BRACKETS, tourBracket } from './bracket-tour';
import { tourClub } from './club-tour';
import { tourConsole } from './console-tour';
import { tourEvents } from './event-tour';
import { layoutFaults } from './layout-checks';
import { tourPeople } from './people-tour';
import { LANGUAGES } from './player';
import { tourPractice } from './practice-tour';
import { tourRace } from './race-tour';
import { tourReview } from './review-tour';
import { resize, SIZES, tour, tourFiles } from './tour';
import { tourWindow } from './window-tour';

const BRACKET_DEVICES = {
  laptop: { viewport: { width: 960, height: 540 } },
  phone: { viewport: { width: 375, height: 553 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

function numbered(number: number, screen: string) {
  return `${String(number).padStart(2, '0')}-${screen}.png`;
}

for (const language of LANGUAGES) {
  for (const [part, walk] of Object.entries({
    game: tour,
    events: tourEvents,
    club: tourClub,
    practice: tourPractice,
    review: tourReview,
    race: tourRace,
    console: tourConsole,
    people: tourPeople,
    window: tourWindow,
  })) {
    test(`every screen of the ${part} in ${language}`, async ({ launch }) => {
      test.setTimeout(400_000);
      const launched = await launch({ files: tourFiles(language) });
      const folder = `screenshots/${language}/${part}`;
      rmSync(folder, { recursive: true, force: true });
      let number = 0;
      await walk(launched, language, async (screen) => {
        number += 1;
        for (const [name, size] of Object.entries(SIZES).reverse()) {
          await resize(launched, size);
          expect.soft(await layoutFaults(launched.page), `${screen}, ${name}`).toEqual([]);
          await launched.page.screenshot({
            path: `${folder}/${name}/${numbered(number, screen)}`,
            animations: 'disabled',
          });
        }
      });
    });
  }

  for (const [device, screen] of Object.entries(BRACKET_DEVICES)) {
    test(`every screen of the brackets on a ${device} in ${language}`, async ({ openBrowser }) => {
      test.setTimeout(400_000);
      const folder = `screenshots/${language}/brackets/${device}`;
      rmSync(folder, { recursive: true, force: true });
      let number = 0;
      for (const terms of BRACKETS) {
        const page = await openBrowser({ ...screen, locale: language });
        await tourBracket(page, language, terms, async (name) => {
          expect.soft(await layoutFaults(page, { mayScroll: device === 'phone' }), name).toEqual([]);
          await page.screenshot({ path: `${folder}/${numbered(++number, name)}`, animations: 'disabled' });
        });
      }
    });
  }

  test(`every screen of the audience in ${language}`, async ({ openBrowser }) => {
    test.setTimeout(400_000);
    const page = await openBrowser({ viewport: { width: 1280, height: 720 }, locale: language });
    const folder = `screenshots/${language}/audience`;
    rmSync(folder, { recursive: true, force: true });
    let number = 0;
    for (const audience of AUDIENCES) {
      await tourAudience(page, audience, async (screen) => {
        expect.soft(await layoutFaults(page), screen).toEqual([]);
        await page.screenshot({ path: `${folder}/${numbered(++number, screen)}` });
      });
    }
  });
}
