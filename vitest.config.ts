import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,scripts,locales,bench}/**/*.test.ts'],
    env: { LONGBAR_NETWORK: 'loopback' },
    setupFiles: ['vitest.setup.ts'],
    // The default leaves a core idle.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
