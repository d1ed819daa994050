import { afterEach, expect, test, vi } from 'vitest';
import { SetupFault } from '../../packages/launcher/src/index.mjs';
import { findEngines } from './browser.mjs';

// A machine that has no browser, and on which none can be installed.
vi.mock('node:fs', async (original) => ({ ...(await original()), existsSync: () => false }));
vi.mock('../../packages/launcher/src/index.mjs', async (original) => ({
  ...(await original()),
  ensurePrograms: async () => {},
  say() {},
}));
afterEach(() => vi.unstubAllEnvs());

function findWith(env) {
  for (const name of ['CI', 'LONGBAR_FIREFOX']) vi.stubEnv(name, env[name]);
  return findEngines();
}

test('a missing browser is skipped, with the reason', async () => {
  expect(await findWith({})).toEqual({
    firefox: { missing: expect.stringContaining('Install a Firefox') },
    webkit: { missing: expect.stringContaining('WebKit') },
  });
});

test('in CI a missing Firefox is a fault', async () => {
  await expect(findWith({ CI: 'true' })).rejects.toThrow(SetupFault);
  await expect(findWith({ CI: 'true' })).rejects.toThrow('CI must test in Firefox');
});

test.runIf(process.platform === 'linux')('in CI on Linux a missing WebKit is a fault', async () => {
  await expect(findWith({ CI: 'true', LONGBAR_FIREFOX: 'firefox' })).rejects.toThrow('CI must test in WebKit');
});
