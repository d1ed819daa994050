import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig(tests, {
  // Firefox has no window, so the two do not compete for the focus.
  workers: 2,
  fullyParallel: true,
  testDir: '.',
  testMatch: ['play.ts', 'page.ts'],
  outputDir: '../../test-results/engines',
});
