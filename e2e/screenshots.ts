import { readdirSync } from 'node:fs';
import { test } from './app';
import { resize, SIZES, tour, tourFiles } from './tour';

for (const language of readdirSync('locales').flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? [])) {
  test(`every screen in ${language}`, async ({ launch }) => {
    test.setTimeout(300_000);
    const launched = await launch({ files: tourFiles(language) });
    let number = 0;
    await tour(launched.page, language, async (screen) => {
      number += 1;
      for (const [name, size] of Object.entries(SIZES).reverse()) {
        await resize(launched, size);
        await launched.page.screenshot({
          path: `screenshots/${language}/${name}/${String(number).padStart(2, '0')}-${screen}.png`,
        });
      }
    });
  });
}
