import { PRESETS } from '@longbar/engine';
import { expect, type Page } from '@playwright/test';
import { layoutFaults } from './layout-checks';
import { figure } from './parts';
import { look, test } from './phone';
import { choose, english, press, settingsFile, wordsOf } from './player';
import { resize, SIZES } from './tour';

/** The names of the figures that are set in the largest type. */
function largestFigures(page: Page) {
  return page.getByRole('main').evaluate((stage) => {
    const figures = [...stage.querySelectorAll<HTMLElement>('.figure')];
    const sizeOf = (each: Element) => Number.parseFloat(getComputedStyle(each).fontSize);
    const largest = Math.max(...figures.map(sizeOf));
    return [...new Set(figures.filter((each) => sizeOf(each) === largest).map(({ dataset }) => dataset.figure))];
  });
}

const GAMES = {
  solo: { screen: 'solo', settings: {} },
  duel: { screen: 'versus', settings: {} },
  'race with CPUs': { screen: 'versus', settings: { others: ['cpu', 'cpu'] } },
  'race of two people': { screen: 'versus', settings: { opponent: 'keys', others: ['cpu'] } },
};
const VARIANTS = [
  { language: 'en', rules: PRESETS.nes },
  { language: 'ru', rules: { ...PRESETS.assisted, height: 30, goal: 99 } },
];

for (const [name, { screen, settings }] of Object.entries(GAMES)) {
  test(`mode B’s largest figure is the lines to go: ${name}`, async ({ launch }) => {
    for (const { language, rules } of VARIANTS) {
      const words = wordsOf(language);
      const launched = await launch({
        files: settingsFile({ language, ...settings, [screen]: { mode: 'B', height: 2, rules } }),
      });
      const { page } = launched;
      await press(page, words.home[screen], words.menu.start);
      await expect(figure(page, 'lines').first()).toHaveText(String(rules.goal));
      for (const [size, window] of Object.entries(SIZES)) {
        await resize(launched, window);
        expect.soft(await largestFigures(page), `${language}, ${size}`).toEqual(['lines']);
        expect.soft(await layoutFaults(page), `${language}, ${size}`).toEqual([]);
      }
    }
  });
}

test('mode B’s largest figure is the lines to go on a phone', async ({ phone }) => {
  await press(phone, 'Versus');
  await choose(phone, english.options.mode, 'B');
  await press(phone, 'Start');
  await expect(figure(phone, 'lines').first()).toHaveText('25');
  await look(phone, 'duel');
  expect(await largestFigures(phone)).toEqual(['lines']);
});
