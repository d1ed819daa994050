import { defineConfig } from '@playwright/test';

process.env.LONGBAR_NETWORK = 'loopback';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Most of a test is waiting for a game. Only on Linux can each worker have a display, and so the focus, to itself.
  workers: process.platform === 'linux' ? 2 : 1,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
