import { APP, build } from './setup/build.mjs';
import { CALLED_FROM } from './setup/checkout.mjs';
import { runCli } from './setup/cli.mjs';
import { hasDisplay, launch } from './setup/launch.mjs';
import { explained } from './setup/programs.mjs';

process.exitCode = await explained(async () => {
  // With no command and no display, the command-line tool serves the game to a browser.
  if (!hasDisplay()) return runCli([]);
  await build(['shell', 'game']);
  return launch(APP, process.argv.slice(2), CALLED_FROM);
});
