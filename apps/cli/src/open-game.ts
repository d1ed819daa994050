import { fileURLToPath } from 'node:url';
import { exitStatusOf, hasDisplay, launch, say } from '@longbar/launcher';
import { DEFAULT_PORT } from '@longbar/match';

/** The built app, relative to this file's place in dist/cli. */
const APP = '../app';

/** Opens the game's window or, where there can be none, serves the game to a browser on this machine. */
export async function openGame(): Promise<number> {
  if (hasDisplay()) return exitStatusOf(() => launch(fileURLToPath(new URL(APP, import.meta.url)), [], process.cwd()));
  say('There is no display, so the game is served instead. Open this address in a browser:');
  const { serve } = await import('./serve/serve');
  // If the default port is taken, any free one will do.
  await serve({ host: '127.0.0.1', port: DEFAULT_PORT }).catch(() => serve({ host: '127.0.0.1', port: 0 }));
  return 0;
}
