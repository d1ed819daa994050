import { rmSync } from 'node:fs';
import { expect, test } from './app';
import { layoutFaults } from './layout-checks';
import { LANGUAGES } from './player';
import { resize, SIZES, tour, tourFiles } from './tour';

for (const language of LANGUAGES) {
  test(`every screen in ${language}`, async ({ launch }) => {
    test.setTimeout(300_000);
    const launched = await launch({ files: tourFiles(language) });
    rmSync(`screenshots/${language}`, { recursive: true, force: true });
    let number = 0;
    await tour(launched, language, async (screen) => {
      number += 1;
      for (const [name, size] of Object.entries(SIZES).reverse()) {
        await resize(launched, size);
        expect.soft(await layoutFaults(launched.page), `${screen}, ${name}`).toEqual([]);
        await launched.page.screenshot({
          path: `screenshots/${language}/${name}/${String(number).padStart(2, '0')}-${screen}.png`,
        });
      }
    });
  });
}
