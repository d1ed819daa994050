import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { DEFAULT_PORT } from '@longbar/match';
import { hasDisplay, launch } from '../../../scripts/setup/launch.mjs';
import { explained, say } from '../../../scripts/setup/programs.mjs';

const LOOPBACK = '127.0.0.1';
/** From the bundle in dist/cli. */
const APP = '../app';

async function isFree(port: number): Promise<boolean> {
  const probe = createServer().listen(port, LOOPBACK);
  try {
    await once(probe, 'listening');
    await once(probe.close(), 'close');
    return true;
  } catch {
    return false;
  }
}

/** Opens the game's window or, where there can be none, serves the game to a browser on this machine. */
export async function openGame(): Promise<number> {
  if (hasDisplay()) return explained(() => launch(fileURLToPath(new URL(APP, import.meta.url)), [], process.cwd()));
  say('There is no display, so the game is served instead. Open this address in a browser:');
  const { serve } = await import('./serve');
  return serve(['--host', LOOPBACK, '--port', String((await isFree(DEFAULT_PORT)) ? DEFAULT_PORT : 0)]);
}
