import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import en from '../locales/en.json' with { type: 'json' };
import { expect, quit } from './app';
import { answerDialogs, setActivities, test } from './bare-shell';

const words = en.shell;
const windowOf = (app) => app.evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]);
const ask = async (app, method, ...args) =>
  (await windowOf(app)).evaluate((window, [method, args]) => window[method](...args), [method, args]);

test.describe('security', () => {
  test('the game runs in a sandbox, and knows only its Platform @quick', async ({ launch }) => {
    const { app, page } = await launch();
    const preferences = await (await windowOf(app)).evaluate(({ webContents }) => webContents.getLastWebPreferences());
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
    });
    expect(page.url()).toBe('longbar://game/');
    expect(await page.evaluate(() => [typeof require, typeof process, typeof longbar.dial])).toEqual([
      'undefined',
      'undefined',
      'function',
    ]);
    expect(await (await windowOf(app)).evaluate(({ webContents }) => webContents.session.isSpellCheckerEnabled())).toBe(
      false,
    );
  });

  test('the page can neither connect, run inline code, leave nor open a window @quick', async ({
    launchBare,
    faults,
  }) => {
    let requests = 0;
    const server = createServer((_request, response) => response.end()).on('connection', () => requests++);
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const { app, page } = await launchBare();
    const blocked = await page.evaluate(async (url) => {
      const blocked = [];
      document.addEventListener('securitypolicyviolation', (event) => blocked.push(event.effectiveDirective));
      await fetch(url).catch(() => {});
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      new Image().src = url;
      window.open(url);
      location.href = url;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return blocked.sort();
    }, `http://127.0.0.1:${server.address().port}/`);
    expect(blocked).toEqual(['connect-src', 'img-src', 'script-src-elem']);
    expect([app.windows().length, page.url(), requests]).toEqual([1, 'longbar://game/', 0]);
    expect(faults.splice(0).length, 'the fixture saw the violations').toBeGreaterThan(0);
  });

  test("the page gets none but the game's files", async ({ launchBare, gameFolder }) => {
    for (const path of ['inside.js', '../outside.js']) writeFileSync(join(gameFolder, path), '');
    const { page } = await launchBare();
    const loads = (path) =>
      page.evaluate(
        (path) =>
          import(path).then(
            () => true,
            () => false,
          ),
        path,
      );
    expect(await loads('/inside.js')).toBe(true);
    for (const path of ['/../outside.js', '/..%2Foutside.js', '/..%5Coutside.js', '/%'])
      expect(await loads(path), path).toBe(false);
  });

  test('permissions are refused, but pads and the keyboard layout work', async ({ launchBare }) => {
    const { page } = await launchBare();
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    expect(await page.evaluate(async () => (await navigator.permissions.query({ name: 'camera' })).state)).toBe(
      'denied',
    );
    expect(await page.evaluate(async () => (await navigator.keyboard.getLayoutMap()).has('KeyZ'))).toBe(true);
    expect(await page.evaluate(() => Array.isArray(navigator.getGamepads()))).toBe(true);
  });

  test('a request outside the contract is refused and logged', async ({ launchBare }) => {
    const { page, dataDir } = await launchBare();
    await expect(page.evaluate(() => longbar.storage.write('../escaped.json', ''))).rejects.toThrow('Refused write');
    await expect(page.evaluate(() => longbar.desktop.host(70_000, {}))).rejects.toThrow('Refused host');
    await setActivities(page, 'sleeping');
    expect(readFileSync(join(dataDir, 'longbar.log'), 'utf8')).toContain('Refused setActivities');
  });

  test('a page that is not the game gets no answer', async ({ launchBare }) => {
    const { app, page } = await launchBare();
    await ask(app, 'loadURL', 'data:text/html,Another page');
    await page.waitForURL(/^data:/);
    await expect(page.evaluate(() => longbar.storage.read('settings.json'))).rejects.toThrow('not from the game');
  });
});

test("--lang goes before the system's language, so the tests read English on any machine", async ({ launch }) => {
  const { page } = await launch({ env: { LANGUAGE: 'de_DE', LC_ALL: 'de_DE.UTF-8' } });
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
});

test.describe('the window', () => {
  test('is called Longbar, and opens at its default size when its file is damaged', async ({ launchBare }) => {
    const { app } = await launchBare({ files: { 'window.json': '{"version":1,"x":' } });
    expect([await ask(app, 'getTitle'), await ask(app, 'getBackgroundColor')]).toEqual(['Longbar', '#000000']);
    // A small screen shrinks it.
    const { width, height } = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workAreaSize);
    if (width > 1100 && height > 760) expect(await ask(app, 'getContentSize')).toEqual([1024, 680]);
  });

  test('opens where it was left, time after time', async ({ launchBare }) => {
    const bounds = { x: 120, y: 90, width: 700, height: 560 };
    let { app, dataDir } = await launchBare();
    await ask(app, 'setBounds', bounds);
    for (let start = 0; start < 3; start++) {
      if (start > 0) ({ app } = await launchBare({ dataDir }));
      await expect.poll(() => ask(app, 'getBounds')).toEqual(bounds);
      await quit(app);
    }
  });

  test('comes back from a display that is gone', async ({ launchBare }) => {
    const { app } = await launchBare({
      files: { 'window.json': '{"version":1,"x":-9000,"y":9000,"width":600,"height":500}' },
    });
    const area = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
    const { x, y } = await ask(app, 'getBounds');
    expect(x).toBeGreaterThanOrEqual(area.x);
    expect(y).toBeLessThan(area.y + area.height - 400);
  });

  test('remembers full screen, and the size that it had before', async ({ launchBare }) => {
    const first = await launchBare();
    const width = (page) => page.evaluate(() => innerWidth);
    const [small, full] = await first.page.evaluate(() => [innerWidth, screen.width]);
    await first.page.evaluate(() => longbar.toggleFullScreen());
    await expect.poll(() => width(first.page)).toBe(full);
    await quit(first.app);
    const { page } = await launchBare({ dataDir: first.dataDir });
    await expect.poll(() => width(page)).toBe(full);
    await page.evaluate(() => longbar.toggleFullScreen());
    await expect.poll(() => width(page)).toBe(small);
  });

  test('keeps its timers going while minimised', async ({ launchBare }) => {
    const { app, page } = await launchBare();
    await ask(app, 'minimize');
    await expect.poll(() => ask(app, 'isMinimized')).toBe(true);
    expect(await (await windowOf(app)).evaluate(({ webContents }) => webContents.getBackgroundThrottling())).toBe(
      false,
    );
    // Throttled to one a second, these would outlast the test.
    await page.evaluate(async () => {
      for (let tick = 0; tick < 150; tick++) await new Promise((resolve) => setTimeout(resolve, 5));
    });
  });
});

test.describe('during play', () => {
  test('Ctrl and Alt with any letter are keys like any other', async ({ launchBare }) => {
    const { app, page } = await launchBare();
    await setActivities(page, 'playing');
    const pressed = await page.evaluateHandle(() => {
      const codes = [];
      addEventListener('keydown', (event) => codes.push(event.code));
      return codes;
    });
    const keys = [...'abcdefghijklmnopqrstuvwxyz-=0'];
    const chords = [['control'], ['alt'], ['control', 'shift']].flatMap((modifiers) =>
      keys.map((keyCode) => ({ keyCode, modifiers })),
    );
    await (await windowOf(app)).evaluate(({ webContents }, chords) => {
      for (const chord of chords)
        for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, ...chord });
    }, chords);
    await expect.poll(() => pressed.evaluate((codes) => codes.length)).toBe(chords.length);
    expect(
      await (await windowOf(app)).evaluate((window) => [
        window.isMinimized(),
        window.webContents.isDevToolsOpened(),
        window.webContents.zoomLevel,
      ]),
    ).toEqual([false, false, 0]);
    expect(await app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null)).toBe(process.platform === 'darwin');
  });

  test('the screen stays awake, and may sleep again afterwards', async ({ launchBare }) => {
    const { app, page } = await launchBare();
    const blockers = () =>
      app.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3].filter(powerSaveBlocker.isStarted, powerSaveBlocker).length);
    for (const [activities, count] of [
      [['playing'], 1],
      [['lobby', 'match'], 1],
      [[], 0],
      [['lobby'], 1],
    ]) {
      await setActivities(page, ...activities);
      expect(await blockers(), activities.join()).toBe(count);
    }
    await page.reload();
    expect(await blockers()).toBe(0);
  });
});

test.describe('instead of a blank window', () => {
  const text = async (app) =>
    (await windowOf(app)).evaluate(({ webContents }) =>
      webContents.isCrashed() || webContents.isLoading()
        ? ''
        : webContents.executeJavaScript('document.body.innerText'),
    );

  test('a crash is logged and offers to start again', async ({ launchBare }) => {
    const { app, dataDir } = await launchBare();
    const shown = await answerDialogs(app, [words.restart]);
    await (await windowOf(app)).evaluate(({ webContents }) => process.kill(webContents.getOSProcessId(), 'SIGKILL'));
    await expect.poll(shown).toEqual([words.crashed]);
    await expect.poll(() => text(app)).toBe('A page');
    expect(readFileSync(join(dataDir, 'longbar.log'), 'utf8')).toContain('The page ended');
  });

  for (const [fault, html] of [
    ['page', null],
    ['script', '<script type="module" src="gone.js"></script>'],
  ]) {
    test(`a missing ${fault} is reported`, async ({ launchBare, gameFolder }) => {
      const { app } = await launchBare();
      const shown = await answerDialogs(app, []);
      if (html) writeFileSync(join(gameFolder, 'index.html'), html);
      else rmSync(join(gameFolder, 'index.html'));
      await ask(app, 'reload');
      await expect.poll(shown).toEqual([words.crashed]);
    });
  }
});
