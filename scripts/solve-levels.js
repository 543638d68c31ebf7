import { join } from 'node:path';
import { main, root } from './lib/processes.js';
import { ensurePackages } from './lib/project.js';
import { runTypeScript } from './lib/run-typescript.js';

await main(() => {
  ensurePackages();
  return runTypeScript(join(root, 'test', 'tools', 'solve-levels.ts'), process.argv.slice(2));
});
