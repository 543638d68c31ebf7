import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/package',
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    { name: 'build', testMatch: 'build.setup.ts' },
    // A machine has room for one installed Kaboom.
    { name: 'linux', testDir: 'linux', dependencies: ['build'], workers: 1 },
    // `npm pack` builds out/ again, which must not happen while it is being packaged.
    { name: 'npm', testDir: 'npm', dependencies: ['build'], workers: 1 },
  ],
});
