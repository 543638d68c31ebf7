import { runConsole } from './lib/launch-app.js';
import { main } from './lib/processes.js';
import { build, ensurePackages } from './lib/project.js';

await main(() => {
  ensurePackages();
  build();
  return runConsole(process.argv.slice(2));
});
