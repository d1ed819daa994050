import { join } from 'node:path';
import { exitStatusOf, hasDisplay, launch, run } from '../packages/launcher/src/index.mjs';
import { APP, build } from './setup/build.mjs';
import { CALLED_FROM, ROOT } from './setup/checkout.mjs';

process.exitCode = await exitStatusOf(async () => {
  // With no command and no display, the command-line tool serves the game to a browser.
  if (!hasDisplay()) return run(process.execPath, [join(ROOT, 'scripts', 'longbar.mjs')]);
  await build(['shell', 'game']);
  return launch(APP, process.argv.slice(2), CALLED_FROM);
});
