import { launchApp } from './lib/launch-app.js';
import { main } from './lib/processes.js';
import { build, ensurePackages, readyRuntime } from './lib/project.js';

await main(() => {
  ensurePackages();
  build();
  return launchApp(process.argv.slice(2), readyRuntime);
});
