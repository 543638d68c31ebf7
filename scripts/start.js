import { launchApp } from './lib/launch-app.js';
import { main } from './lib/processes.js';
import { buildIfStale, ensurePackages, readyRuntime } from './lib/project.js';

await main(() => {
  ensurePackages();
  buildIfStale();
  return launchApp(process.argv.slice(2), readyRuntime);
});
