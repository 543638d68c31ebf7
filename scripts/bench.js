import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { main, root, ScriptError } from './lib/processes.js';
import { build, ensurePackages } from './lib/project.js';
import { runTypeScript } from './lib/run-typescript.js';
import { testEnvironment } from './lib/test-desktop.js';

// `npm run bench` runs every test/bench/NAME.bench.ts. `npm run bench -- NAME…` runs those named.
await main(async () => {
  const folder = join(root, 'test', 'bench');
  const known = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown) throw new ScriptError(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  ensurePackages();
  build();
  const env = testEnvironment();
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  let status = 0;
  for (const name of wanted) {
    console.log(`\n${name}`);
    status = (await runTypeScript(join(folder, `${name}.bench.ts`), [], env)) || status;
  }
  return status;
});
