import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  forbidOnly: true,
  // On Linux each worker has a display of its own. Elsewhere two windows would fight over the focus.
  workers: process.platform === 'linux' ? 2 : 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
});
