import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,scripts,locales,compat,bench}/**/*.test.ts'],
    env: { LONGBAR_NETWORK: 'loopback' },
    setupFiles: ['vitest.setup.ts'],
    testTimeout: 60_000,
  },
});
