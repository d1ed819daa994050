import { spawn } from 'node:child_process';
import { join } from 'node:path';
import {
  electronEnvironment,
  ensureElectron,
  ensureSandbox,
  exitStatusOf,
  hasDisplay,
  SANDBOX_FLAGS,
  say,
} from '../packages/launcher/src/index.mjs';
import { APP, BUNDLES, build } from './setup/build.mjs';
import { CALLED_FROM, ROOT } from './setup/checkout.mjs';

/** @returns {Promise<import('vite').ViteDevServer>} */
async function servePage() {
  // These are not there before the install.
  const [{ createServer }, { default: react }] = await Promise.all([import('vite'), import('@vitejs/plugin-react')]);
  const root = join(ROOT, 'apps', 'game');
  // The writer of an event's page exists only as a build.
  const resolve = { alias: { '/page-writer.js': join(BUNDLES.game.folder, 'page-writer.js') } };
  const server = await createServer({
    configFile: false,
    root,
    resolve,
    plugins: [react()],
    server: { host: '127.0.0.1' },
  });
  return server.listen();
}

/**
 * Keeps the app open on the served page, and starts it anew when the shell has changed. Resolves when it is quit.
 * @param {string} electron
 * @param {import('vite').ViteDevServer} server
 * @returns {Promise<number>}
 */
function keepOpen(electron, server) {
  return new Promise((resolve) => {
    const env = { ...electronEnvironment(), LONGBAR_DEV_URL: server.resolvedUrls?.local[0] };
    const args = [APP, ...SANDBOX_FLAGS, ...process.argv.slice(2)];
    const open = () =>
      spawn(electron, args, { stdio: 'inherit', cwd: CALLED_FROM, env }).on('exit', (status) => resolve(status ?? 1));
    let app = open();
    process.on('exit', () => app.kill('SIGKILL'));

    const rebuild = async () => {
      if (!(await build(['shell']))) return 0;
      // After SIGTERM, the old app would hold its port while it saves.
      app.removeAllListeners('exit').kill('SIGKILL');
      app = open();
      return 0;
    };
    let builds = Promise.resolve(0);
    server.watcher.add([...BUNDLES.shell.sources, 'packages'].map((path) => join(ROOT, path)));
    server.watcher.on('change', () => {
      builds = builds.then(() => exitStatusOf(rebuild));
    });
  });
}

process.on('SIGINT', () => process.exit(0));
process.exitCode = await exitStatusOf(async () => {
  await build(['shell', 'game']);
  const electron = hasDisplay() ? await ensureElectron() : null;
  if (electron) ensureSandbox(electron);
  const server = await servePage();
  if (!electron) {
    say(`There is no display. Open ${server.resolvedUrls?.local[0]} in a browser.`);
    return 0;
  }
  say('Edits show as you save them. F12 opens the developer tools.');
  return keepOpen(electron.program, server).finally(() => server.close());
});
