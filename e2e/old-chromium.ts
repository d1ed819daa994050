// Holds a page to what the Chromium of older streaming programs has, by the browser data of MDN.
import DATA from '@mdn/browser-compat-data/forLegacyNode';
import type { Page } from '@playwright/test';

const OLDEST = 103;

function isTooNew({ __compat: about }): boolean {
  const since = [about?.support.chrome ?? []]
    .flat()
    .flatMap(({ version_added: version, prefix, alternative_name: other, flags }) =>
      version && !prefix && !other && !flags ? Number(version.replace('≤', '')) : [],
    );
  return since.length > 0 && Math.min(...since) > OLDEST;
}

/** The paths of the features that came later, so many levels deep, such as `Array.toSorted`. */
function tooNewIn(group: object, depth: number): string[] {
  return Object.entries(group).flatMap(([name, feature]) => {
    if (name === '__compat') return [];
    if (isTooNew(feature)) return name;
    return depth > 1 ? tooNewIn(feature, depth - 1).map((inner) => `${name}.${inner}`) : [];
  });
}

/** Takes the later functions and classes away from every document that the page loads, so that using one throws. */
export async function removeNewerScripting(page: Page): Promise<void> {
  const paths = [...tooNewIn(DATA.javascript.builtins, 3), ...tooNewIn(DATA.api, 2)];
  await page.addInitScript((newer) => {
    for (const path of newer) {
      const names = path.replace(/_static$/, '').split('.');
      const last = names.pop() as string;
      const owner = names.reduce((holder, name) => holder?.[name], window);
      for (const holder of [owner, owner?.prototype])
        if (holder instanceof Object) Reflect.deleteProperty(holder, last);
    }
  }, paths);
}

/** An older browser ignores these at no loss. */
const HARMLESS = ['scrollbar-width'];

/** The later features of CSS in the rules and styles that apply to something on the page. */
export async function newerStyles(page: Page): Promise<string[]> {
  const rules = await page.evaluate(() => {
    const applying = (list: CSSRuleList): string[] =>
      [...list].flatMap((rule) => {
        if (!(rule instanceof CSSStyleRule)) {
          const inner = 'cssRules' in rule ? applying(rule.cssRules as CSSRuleList) : [];
          return inner.length > 0 ? [rule.cssText.replace(/\{.*/s, ''), ...inner] : [];
        }
        return document.querySelector(rule.selectorText.replace(/::[\w-]+/g, ':is(*)')) ? rule.cssText : [];
      });
    const inline = [...document.querySelectorAll('[style]')].map((each) => `{ ${each.getAttribute('style')} }`);
    return [...[...document.styleSheets].flatMap(({ cssRules }) => applying(cssRules)), ...inline];
  });
  const { properties, selectors, types, 'at-rules': atRules } = DATA.css;
  const functions = tooNewIn(types, 2).map((path) => path.replace(/.*\./, ''));
  const patterns = [
    ...tooNewIn(properties, 2).map(
      (path) => `[{;] ?${path.includes('.') ? `${path.replace('.', ':[^;]*? ')}[ ;(]` : `${path}:`}`,
    ),
    ...tooNewIn(selectors, 1).map((name) => `:${name}(?![\\w-])`),
    ...tooNewIn(atRules, 1).map((name) => `@${name} `),
    ...functions.map((name) => `[ (]${name}\\(`),
    // The data name no units, no nesting and no comparisons in media queries as they are written.
    ...['\\d([dsl]v|cq)(w|h|i|b|min|max)\\b', '\\dr?lh\\b', '&', '@media.*[<>]'],
  ].map((pattern) => new RegExp(pattern));
  // The browser spells out a `font` that is inherited or a variable, with the properties that it knows.
  const written = rules.map((rule) => rule.replace(/font-[\w-]+: (inherit)?;/g, ''));
  const found = written.flatMap((rule) =>
    patterns.flatMap((pattern) => pattern.exec(rule)?.[0].replace(/^[{;( ]+/, '') ?? []),
  );
  return [...new Set(found)].filter((feature) => !HARMLESS.includes(feature.replace(/:$/, '')));
}
