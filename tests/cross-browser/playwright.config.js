// Playwright only runs these tests. The browsers are the system's own, driven through WebDriver.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../build/cross-browser-tests',
  forbidOnly: true,
  // There is one mouse.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
