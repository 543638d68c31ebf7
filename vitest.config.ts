import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/unit/**/*.test.ts'],
    setupFiles: ['test/unit/seed-properties.ts'],
    testTimeout: 60_000,
    // No test leaves a module changed, and loading them all again for each file takes a third of the time.
    isolate: false,
    maxWorkers: '100%',
  },
});
