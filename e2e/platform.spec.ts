import { existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DEFAULT_OPTIONS, LIMITS } from '@longbar/match';
import { expect, kill } from './app';
import { answerDialogs, test } from './bare-shell';

const host = (page, port) => page.evaluate((args) => longbar.desktop.host(...args), [port, DEFAULT_OPTIONS]);

function isListening(port) {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });
}

function dial(page, address) {
  return page.evaluateHandle((address) => {
    const heard = [];
    const link = longbar.dial(address, {
      opened: () => heard.push('opened'),
      received: () => heard.includes('received') || heard.push('received'),
      closed: (fault) => heard.push(fault),
    });
    return { heard, link };
  }, address);
}

test('two copies share one data folder', async ({ launchBare }) => {
  const first = await launchBare();
  const second = await launchBare({ dataDir: first.dataDir });
  const write = ({ page }, letter) =>
    page.evaluate(
      (letter) => Promise.all(Array.from({ length: 10 }, () => longbar.storage.write('a.json', letter.repeat(50_000)))),
      letter,
    );
  const results = await Promise.all([write(first, 'x'), write(second, 'y')]);
  expect(results.flat().every(({ ok }) => ok)).toBe(true);
  expect((await first.page.evaluate(() => longbar.storage.read('a.json'))).value).toMatch(/^(x{50000}|y{50000})$/);
});

test('a lock holds between two copies, until its page reloads or its app is killed', async ({ launchBare }) => {
  const first = await launchBare();
  const second = await launchBare({ dataDir: first.dataDir });
  const count = ({ page }) =>
    page.evaluate(async () => {
      for (let turn = 0; turn < 20; turn++) {
        await longbar.storage.lock('count');
        const { value } = await longbar.storage.read('count');
        void longbar.storage.write('count', String(Number(value) + 1));
        await longbar.storage.unlock('count');
      }
    });
  await Promise.all([count(first), count(second)]);
  expect(readFileSync(join(first.dataDir, 'count'), 'utf8')).toBe('40');

  const lock = async ({ page }, name) =>
    expect(await page.evaluate((name) => longbar.storage.lock(name), name)).toEqual({ ok: true, value: null });
  await lock(first, 'a.json');
  await first.page.reload();
  await lock(second, 'a.json');
  await lock(first, 'b.json');
  await kill(first.app);
  await lock(second, 'b.json');
});

test('the app removes what a crash left half written', async ({ launchBare, newFolder }) => {
  const dataDir = newFolder();
  const leftover = join(dataDir, 'scores.json.tmp-8214600123abcdef');
  writeFileSync(leftover, '');
  utimesSync(leftover, 0, 0);
  await launchBare({ dataDir });
  await expect.poll(() => existsSync(leftover)).toBe(false);
});

test('a room can be dialled, holds its port, and frees it again', async ({ launchBare }) => {
  const [ann, bob] = [await launchBare(), await launchBare()];
  const { port, addresses } = await host(ann.page, 0);
  expect(addresses).toEqual([`127.0.0.1:${port}`]);
  expect(await host(bob.page, port)).toEqual({ ok: false, fault: 'port-in-use' });

  const call = await dial(bob.page, `127.0.0.1:${port}`);
  const heard = () => call.evaluate(({ heard }) => heard);
  await expect.poll(heard).toEqual(['opened']);
  await call.evaluate(({ link }) => link.send('not a hello'));
  await expect.poll(heard).toEqual(['opened', 'received', 'dropped']);

  await ann.page.evaluate(() => longbar.desktop.stopHosting());
  expect(await host(bob.page, port)).toMatchObject({ ok: true, port });
});

test('the page hears the addresses of each room that it hosts, at once', async ({ launchBare }) => {
  const { page } = await launchBare();
  const watch = () =>
    page.evaluateHandle(() => {
      const reports = [];
      return { reports, stop: longbar.desktop.watchAddresses((addresses) => reports.push(addresses)) };
    });
  const latest = (watcher) => () => watcher.evaluate(({ reports }) => reports.at(-1));
  const early = await watch();
  const first = await host(page, 0);
  await expect.poll(latest(early)).toEqual([`127.0.0.1:${first.port}`]);
  const late = await watch();
  await expect.poll(latest(late)).toEqual([`127.0.0.1:${first.port}`]);

  await early.evaluate(({ stop }) => stop());
  const second = await host(page, 0);
  await expect.poll(latest(late)).toEqual([`127.0.0.1:${second.port}`]);
  expect(await latest(early)()).toEqual([`127.0.0.1:${first.port}`]);
});

test('the room outlives a page that reloads or dies', async ({ launchBare }) => {
  const { app, page } = await launchBare();
  const hosting = await host(page, 0);
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())]);
  expect(await page.evaluate((port) => longbar.desktop.resumeHosting(port), hosting.port)).toEqual(hosting);
  expect(await page.evaluate(() => longbar.desktop.resumeHosting(1))).toEqual({ ok: false, fault: 'not-saved' });

  await answerDialogs(app, []);
  await app.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => contents.once('render-process-gone', () => setTimeout(resolve, 200)));
  });
  expect(await isListening(hosting.port)).toBe(true);
});

test('replays that the system opens wait for the page', async ({ launchBare, newFolder }) => {
  const folder = newFolder();
  const [small, large, gone, late] = ['a b', 'large', 'gone', 'late'].map((name) => join(folder, `${name}.longbar`));
  writeFileSync(small, 'small');
  writeFileSync(large, 'x'.repeat(LIMITS.replayBytes + 1));
  writeFileSync(late, 'late');
  // On Windows, Electron exits if any argument follows a URL.
  const { app, page } = await launchBare({ args: [large, gone, pathToFileURL(small).href] });
  const files = await page.evaluateHandle(() => {
    const files = [];
    longbar.desktop.onOpenFile((file) => files.push(file));
    return files;
  });
  await app.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), late);
  await expect
    .poll(() => files.jsonValue())
    .toEqual([
      { name: 'large.longbar', fault: 'too-large' },
      { name: 'gone.longbar', fault: 'unreadable' },
      { name: 'a b.longbar', text: 'small' },
      { name: 'late.longbar', text: 'late' },
    ]);
});

test('a file is saved where the player says, or not at all', async ({ launchBare, newFolder }) => {
  const { app, page } = await launchBare();
  const filePath = join(newFolder(), 'My Final.longbar');
  for (const canceled of [false, true]) {
    await app.evaluate(
      ({ dialog }, answer) => {
        dialog.showSaveDialog = async () => answer;
      },
      { canceled, filePath },
    );
    const saved = await page.evaluate((text) => longbar.saveFile('final.longbar', text), `cancelled: ${canceled}`);
    expect(saved).toEqual({ ok: true, value: !canceled });
    expect(readFileSync(filePath, 'utf8')).toBe('cancelled: false');
  }
});
