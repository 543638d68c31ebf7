import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { electronArguments, electronEnvironment, hasDisplay } from './lib/launch-app.js';
import { main, root, ScriptError } from './lib/processes.js';
import { build, ensurePackages, readyRuntime } from './lib/project.js';
import { requireSandbox } from './lib/sandbox.js';

// Builds and relaunches on every change. It plays in a data folder of its own, and ends when the window is closed.
await main(() => {
  if (!hasDisplay) throw new ScriptError('npm run dev needs a display. npm run console works without one.');
  ensurePackages();
  const runtime = readyRuntime();
  const args = process.argv.slice(2);
  const env = {
    KABOOM_HOME: join(root, '.cache', 'dev-home'),
    ELECTRON_ENABLE_LOGGING: '1',
    ...electronEnvironment(),
  };
  requireSandbox(runtime, args, env);
  const finish = () => process.exit();
  let app;

  async function relaunch() {
    try {
      build();
    } catch {
      return console.error('The build failed. Waiting for the next change.');
    }
    if (app?.off('exit', finish).kill()) await once(app, 'exit');
    app = spawn(runtime.executable, electronArguments(args), { env, stdio: 'inherit' }).on('exit', finish);
  }

  let queue = relaunch();
  let timer;
  for (const folder of ['src', 'assets']) {
    watch(join(root, folder), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => (queue = queue.then(relaunch)), 150);
    });
  }
});
