import { join } from 'node:path';
import { foreground, isRoot, root } from './processes.js';
import { requireSandbox } from './sandbox.js';

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function runConsole(args) {
  return foreground(process.execPath, [join(root, 'out', 'console', 'cli.js'), ...args]);
}

/** Chromium refuses to run its sandbox as root. Nobody else should go without it. */
export function electronArguments(args) {
  return [root, ...(isRoot ? ['--no-sandbox'] : []), ...args];
}

/** Terminals inside Electron-based editors set this variable, which would turn Electron into plain Node. */
export function electronEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE'));
}

/** Opens the window, or the console version where there is no display. `getRuntime` is only called for a window. */
export function launchApp(args, getRuntime) {
  if (hasDisplay) {
    const runtime = getRuntime();
    const env = electronEnvironment();
    requireSandbox(runtime, args, env);
    return foreground(runtime.executable, electronArguments(args), { env });
  }
  console.error('There is no display, so Kaboom starts its console version.');
  return runConsole(args);
}
