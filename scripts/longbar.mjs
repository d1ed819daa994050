// Builds the command-line tool and runs it in this process, so that it gets the arguments, streams and signals.
import { pathToFileURL } from 'node:url';
import { exitStatusOf } from '../packages/launcher/src/index.mjs';
import { build, CLI } from './setup/build.mjs';
import { CALLED_FROM } from './setup/checkout.mjs';

process.exitCode = await exitStatusOf(async () => {
  const showsTheGame = [undefined, 'serve'].includes(process.argv[2]);
  // The writer of web pages is built with the game.
  const writesAPage = process.argv[2] === 'export' && process.argv.some((arg) => /^(--to=)?html$/.test(arg));
  await build(showsTheGame ? ['shell', 'game', 'cli'] : writesAPage ? ['game', 'cli'] : ['cli']);
  process.chdir(CALLED_FROM);
  await import(pathToFileURL(CLI).href);
  return Number(process.exitCode ?? 0);
});
