import { pathToFileURL } from 'node:url';
import { build, CLI } from './build.mjs';
import { CALLED_FROM } from './checkout.mjs';

/**
 * Builds the command-line tool and runs it in this process, so that it has the streams and signals to itself.
 * @param {string[]} args
 * @returns {Promise<number>}
 */
export async function runCli(args) {
  const showsTheGame = args.length === 0 || args[0] === 'serve';
  await build(showsTheGame ? ['shell', 'game', 'cli'] : ['cli']);
  process.chdir(CALLED_FROM);
  process.argv = [process.execPath, CLI, ...args];
  await import(pathToFileURL(CLI).href);
  return Number(process.exitCode ?? 0);
}
