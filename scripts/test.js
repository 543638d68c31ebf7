import { main } from './lib/processes.js';
import { build, ensurePackages, tool } from './lib/project.js';
import { testEnvironment } from './lib/test-desktop.js';

// `npm test` runs everything. `npm test -- unit …` and `npm test -- e2e …` pass the rest on to that runner.
await main(() => {
  const [only, ...args] = process.argv.slice(2);
  const stdio = ['ignore', 'inherit', 'inherit'];
  ensurePackages();
  build();
  if (only !== 'e2e') tool('vitest/vitest.mjs', ['run', ...args], { stdio });
  if (only !== 'unit') tool('@playwright/test/cli.js', ['test', ...args], { stdio, env: testEnvironment() });
});
