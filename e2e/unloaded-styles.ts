import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BUNDLES } from '../scripts/setup/build.mjs';

/** The selectors of the game's style sheets that match something on the page, but are in no sheet that it has loaded. */
export function unloadedStyles(page: Page) {
  const folder = join(BUNDLES.game.folder, 'assets');
  const texts = readdirSync(folder).flatMap((name) =>
    name.endsWith('.css') ? readFileSync(join(folder, name), 'utf8') : [],
  );
  return page.evaluate((texts) => {
    const selectorsOf = (rule) => rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(selectorsOf);
    const loaded = new Set([...document.styleSheets].flatMap(selectorsOf));
    const all = new CSSStyleSheet();
    all.replaceSync(texts.join('\n'));
    return selectorsOf(all).filter((selector) => !loaded.has(selector) && document.querySelector(selector));
  }, texts);
}
