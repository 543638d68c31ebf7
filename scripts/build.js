import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { main, root } from './lib/processes.js';
import { build, buildTypes, ensurePackages } from './lib/project.js';

await main(() => {
  // As `prepare` this runs inside an npm install, which must not be started over.
  if (!existsSync(join(root, 'node_modules', 'vite'))) ensurePackages();
  build();
  buildTypes();
});
