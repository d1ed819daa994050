import { defineConfig } from '@playwright/test';

process.env.LONGBAR_NETWORK = 'loopback';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // The games run in real time and share one screen, so tests side by side would disturb each other.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
