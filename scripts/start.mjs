import { APP, build, CLI } from './setup/build.mjs';
import { CALLED_FROM } from './setup/checkout.mjs';
import { hasDisplay, launch } from './setup/launch.mjs';
import { explained, run } from './setup/programs.mjs';

process.exitCode = await explained(async () => {
  if (hasDisplay()) {
    await build(['shell', 'game']);
    return launch(APP, process.argv.slice(2), CALLED_FROM);
  }
  // With no command and no display, the command-line tool serves the game to a browser.
  await build(['game', 'cli']);
  return run(process.execPath, [CLI]);
});
