import { runConsole } from './lib/launch-app.js';
import { main } from './lib/processes.js';
import { buildIfStale, ensurePackages } from './lib/project.js';

await main(() => {
  ensurePackages();
  buildIfStale();
  return runConsole(process.argv.slice(2));
});
