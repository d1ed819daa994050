import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig(tests, { testDir: '.', testMatch: 'play.ts', outputDir: '../../test-results/engines' });
