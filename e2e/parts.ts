// The parts of a screen that several tests look for. A feature's class names are hashed, so none is used here.
import type { Locator, Page } from '@playwright/test';

/** The words across any well: the count, a pause, a lost signal or the verdict. */
export function banners(page: Page): Locator {
  return page.getByRole('status').and(page.locator('canvas ~ *'));
}

/** The wells of a race that are shown side by side, each under its player's name. */
export function tiles(page: Page): Locator {
  return page.getByRole('region').filter({ has: page.locator(':scope > bdi ~ div > canvas') });
}

/** The lobby's cards, by the text that names a seat in the page's language. */
export function seats(page: Page, name = 'Seat {{seat}}'): Locator {
  return page.getByRole('region', { name: new RegExp(`^${name.replace('{{seat}}', '\\d')}$`) });
}

/** The names of people in a part of the screen. */
export function namesIn(part: Locator): Locator {
  return part.locator('bdi');
}

export function podium(page: Page, name = 'Podium'): Locator {
  return page.getByRole('list', { name, exact: true });
}

/** The rows of a list of matches. */
export function matchRows(page: Page): Locator {
  return page.getByRole('button').filter({ has: page.locator('span + bdi + span') });
}

/** The line at the foot of a menu that names the controls. */
export function hints(page: Page): Locator {
  return page.getByRole('contentinfo');
}

/** A figure that changes as a game goes on, such as the score. */
export function figure(scope: Page | Locator, name: string): Locator {
  return scope.locator(`[data-figure=${name}]`);
}
