import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'build/browser-tests',
  fullyParallel: true,
  forbidOnly: true,
  workers: Number(process.env.UNCOVER_JOBS ?? 2),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 1100, height: 760 }, serviceWorkers: 'block' },
});
