import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import en from '../locales/en.json' with { type: 'json' };
import { expect, kill } from './app';
import { answerDialogs, setActivities, test } from './bare-shell';

const words = en.shell;

for (const [activities, question] of [
  [['match'], words.quitMatch],
  [['hosting', 'match'], words.quitMatch],
  [['hosting', 'playing'], words.quitRoom],
]) {
  test(`it asks first when the activities are ${activities.join(' and ')}`, async ({ launchBare }) => {
    const { app, page } = await launchBare();
    const shown = await answerDialogs(app, [words.stay, words.quit]);
    await setActivities(page, ...activities);
    await app.evaluate(({ app }) => app.quit());
    await expect.poll(shown).toEqual([question]);
    await expect(page.getByText('A page')).toBeVisible();
    await Promise.all([app.waitForEvent('close'), page.evaluate(() => longbar.desktop.quit())]);
  });
}

test('staying keeps the audience’s window, and quitting closes it', async ({ launchBare }) => {
  const { app, page } = await launchBare();
  const shown = await answerDialogs(app, [words.stay, words.quit]);
  await setActivities(page, 'hosting');
  await Promise.all([app.waitForEvent('window'), page.evaluate(() => longbar.desktop.openScreen('127.0.0.1:1'))]);
  await app.evaluate(({ app }) => app.quit());
  await expect.poll(shown).toEqual([words.quitRoom]);
  for (const each of app.windows()) await each.reload();
  expect(app.windows()).toHaveLength(2);
  await Promise.all([app.waitForEvent('close'), page.evaluate(() => longbar.desktop.quit())]);
});

test('in a solo game it does not ask, and waits for the page to save', async ({ launchBare }) => {
  const { app, page, dataDir } = await launchBare();
  await answerDialogs(app, []);
  await setActivities(page, 'playing');
  await page.evaluate(() => {
    longbar.desktop.beforeQuit(async () => {
      await new Promise((resolve) => setTimeout(resolve, 200));
      void longbar.storage.write('last.json', 'words');
    });
  });
  await app.close();
  expect(readFileSync(join(dataDir, 'last.json'), 'utf8')).toBe('words');
});

test('it waits for a page that has to save behind the lock of a killed copy', async ({ launchBare }) => {
  const killed = await launchBare();
  const { app, page, dataDir } = await launchBare({ dataDir: killed.dataDir });
  await page.evaluate(() => {
    longbar.desktop.beforeQuit(async () => {
      await longbar.storage.lock('last.json');
      await longbar.storage.write('last.json', 'words');
    });
  });
  await killed.page.evaluate(() => longbar.storage.lock('last.json'));
  await kill(killed.app);
  await app.close();
  expect(readFileSync(join(dataDir, 'last.json'), 'utf8')).toBe('words');
});

const SHUTDOWNS = {
  'query-session-end': ({ BrowserWindow }) =>
    new Promise((preventDefault) => BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault })),
  shutdown: ({ powerMonitor }) => new Promise((preventDefault) => powerMonitor.emit('shutdown', { preventDefault })),
  SIGTERM: () => process.kill(process.pid, 'SIGTERM'),
};
for (const [name, shutDown] of Object.entries(SHUTDOWNS)) {
  test(`at the system's ${name} it does not ask, and waits for the page to save`, async ({ launchBare }) => {
    test.skip(name === 'SIGTERM' && process.platform === 'win32', 'Windows has no signals');
    const { app, page, dataDir } = await launchBare();
    await answerDialogs(app, []);
    await setActivities(page, 'match');
    await page.evaluate(() => {
      longbar.desktop.beforeQuit(async () => {
        await new Promise((resolve) => setTimeout(resolve, 200));
        void longbar.storage.write('last.json', 'saved');
      });
      // The first write loads a library that has signal handlers of its own.
      return longbar.storage.write('last.json', 'unsaved');
    });
    const ended = once(app.process(), 'exit');
    await app.evaluate(shutDown);
    expect(await ended).toEqual([0, null]);
    expect(readFileSync(join(dataDir, 'last.json'), 'utf8')).toBe('saved');
  });
}

test('a page that never finishes cannot keep the app open', async ({ launchBare }) => {
  const { app, page } = await launchBare();
  const ended = once(app.process(), 'exit');
  await page.evaluate(() => {
    longbar.desktop.beforeQuit(() => new Promise(() => {}));
    longbar.desktop.quit();
  });
  expect(await ended).toEqual([0, null]);
});
