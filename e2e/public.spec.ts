import { join as joinPath } from 'node:path';
import { DEFAULT_OPTIONS } from '@longbar/match';
import { openRoom } from '@longbar/net';
import { publicAddress } from '../packages/net/src/caddy.fixture';
import { APP } from '../scripts/setup/build.mjs';
import { expect, test } from './app';
import { layoutFaults } from './layout-checks';
import { join, press, readVerdict, wellOf } from './player';

test('the app and a browser play through a proxy that ends TLS', async ({ launch, openBrowser, newFolder }) => {
  test.skip(process.platform !== 'linux', 'Caddy is installed only on Linux.');
  const proxy = await publicAddress(newFolder(), 75);
  const terms = { options: DEFAULT_OPTIONS, key: null, organiserKey: 'secret', pin: '4821' };
  const room = await openRoom({ ...terms, port: 0, proxy: { url: proxy.url }, gameFolder: joinPath(APP, 'game') });
  try {
    await proxy.passTo(room.port);
    const ben = await openBrowser({ ignoreHTTPSErrors: true });
    await ben.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        document.documentElement.dataset.awake = 'true';
        return { release() {} };
      };
    });
    await ben.goto(proxy.url);
    await join(ben, 'Ben');
    await ben.getByLabel('PIN').fill('4821');
    await press(ben, 'Join');

    const { page: olga } = await launch({ env: proxy.env });
    await join(olga, 'Olga', `${proxy.url}/?organiser=secret`);
    await expect(olga.getByText('PIN: 4821')).toBeVisible();
    await olga.screenshot({ path: 'screenshots/public/lobby.png' });
    for (const page of [olga, ben]) {
      await expect(page.getByText(proxy.url, { exact: true })).toBeVisible();
      expect(await layoutFaults(page)).toEqual([]);
      await press(page, 'Ready');
    }
    await expect(wellOf(ben, 'Olga')).toBeVisible();
    await expect(ben.locator('html')).toHaveAttribute('data-awake', 'true');
    await press(ben, 'P Menu', 'Concede', 'Concede');
    expect((await readVerdict(olga)).title).toContain('Olga wins');
  } finally {
    await Promise.all([room.close(), proxy.close()]);
  }
});
