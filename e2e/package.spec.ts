import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { findElectron } from '@longbar/launcher';
import { PAGE_WRITER } from '@longbar/platform';
import { chromium, type Page } from '@playwright/test';
import { ROOT } from '../scripts/setup/checkout.mjs';
import { APP_FLAGS, appEnvironment, test as base, expect, watchForFaults } from './app';
import { host, join, pileUp, press, readVerdict, untilPlaying } from './player';

const run = promisify(execFile);
const [PROGRAM, RESOURCES] = {
  linux: ['longbar', 'resources'],
  win32: ['Longbar.exe', 'resources'],
  darwin: ['Contents/MacOS/Longbar', 'Contents/Resources'],
}[process.platform];

const test = base.extend<{ startPackaged(program: string): Promise<Page> }>({
  // A fuse shuts the door that Playwright uses for Electron, so it comes in as it would to a browser.
  startPackaged: async ({ faults, newFolder, display: _ }, use) => {
    const stops = [];
    await use(async (program) => {
      const args = [...APP_FLAGS, `--user-data-dir=${newFolder()}`, '--remote-debugging-port=0'];
      const app = spawn(program, args, {
        cwd: newFolder(),
        env: appEnvironment(),
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      stops.push(() => app.kill('SIGKILL') && once(app, 'exit'));
      const address = await new Promise<string>((resolve, reject) => {
        createInterface(app.stderr).on('line', (line) => line.includes('ws://') && resolve(line.replace(/.* /, '')));
        app.on('exit', (status) => reject(new Error(`The app ended with status ${status}`)));
      });
      const [context] = (await chromium.connectOverCDP(address)).contexts();
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await watchForFaults(page, faults);
      return page;
    });
    await Promise.all(stops.map((stop) => stop()));
  },
});

test('two copies from the archive play a match, outside the checkout', async ({ newFolder, startPackaged }) => {
  test.setTimeout(600_000);
  const [release, unpacked] = [newFolder(), newFolder()];
  await run(process.execPath, [joinPath(ROOT, 'scripts', 'package.mjs'), '--archive', '--output', release]);
  const archive = readdirSync(release).find((name) => name.endsWith('.tar.gz'));
  // No drive letter in the archive's path, which GNU tar would take for a host.
  await run('tar', ['-xzf', archive, '-C', unpacked], { cwd: release });
  const folder = joinPath(unpacked, readdirSync(unpacked)[0]);
  const program = joinPath(folder, PROGRAM);

  await test.step('it holds only the bundles, the fonts and their licences', () => {
    const files = listPackage(joinPath(folder, RESOURCES, 'app.asar'), { isPack: false });
    const wanted = /^.(package\.json|(game|shell)(.(assets|licences))?(.[\w.-]+\.(c?js|css|html|png|woff2?|txt|md))?)$/;
    expect(files.filter((file) => !wanted.test(file))).toEqual([]);
    expect(files.filter((file) => file.endsWith('.woff2'))).not.toEqual([]);
    expect(readdirSync(joinPath(folder, RESOURCES, 'licences', 'game'))).toEqual(
      expect.arrayContaining(['libraries.md', 'press-start-2p.txt']),
    );
  });

  await test.step('its fuses are set', async () => {
    const [off, on] = Buffer.from('01');
    expect(await getCurrentFuseWire(program)).toMatchObject({
      [FuseV1Options.RunAsNode]: off,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
      [FuseV1Options.EnableNodeCliInspectArguments]: off,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
      [FuseV1Options.OnlyLoadAppFromAsar]: on,
    });
  });

  // Where only root may set up the sandbox, set-up had the user allow that for its own Electron's copy of this file.
  if (process.platform === 'linux') {
    rmSync(joinPath(folder, 'chrome-sandbox'));
    symlinkSync(joinPath((await findElectron()).folder, 'chrome-sandbox'), joinPath(folder, 'chrome-sandbox'));
  }
  const [ann, bob] = [await startPackaged(program), await startPackaged(program)];
  const address = await host(ann, 'Ann', { mode: 'B', level: 0, height: 5 });
  const guestPage = await fetch(`http://${address}/`);
  expect(await guestPage.text(), 'the page for browsers, out of the asar').toContain('<title>Longbar</title>');
  const writer = await ann.evaluate(`import('/${PAGE_WRITER}').then(Object.keys)`);
  expect(writer, "the writer of an event's page, out of the asar").toEqual(['createPageWriter', 'writeReplayPage']);
  await join(bob, 'Bob', address);
  for (const page of [ann, bob]) await press(page, 'Ready');
  await untilPlaying(ann, 'Bob');
  await untilPlaying(bob, 'Ann');
  await Promise.all([pileUp(ann), pileUp(bob)]);
  expect(await readVerdict(bob)).toEqual(await readVerdict(ann));
});
