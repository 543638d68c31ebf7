import { electronEnvironment } from './launch-app.js';
import { readyRuntime } from './project.js';
import { requireSandbox } from './sandbox.js';

const X11_PROGRAMS = { Xvfb: 'xvfb', xdotool: 'xdotool', openbox: 'openbox' };

/**
 * The environment for programs that drive the real app. On Linux each of them starts a display of its own
 * (test/support/virtual-display.ts), so that nothing competes for the keyboard focus.
 */
export function testEnvironment() {
  const runtime = readyRuntime(X11_PROGRAMS);
  const env = electronEnvironment();
  requireSandbox(runtime, [], env);
  return { ...env, KABOOM_TEST_ELECTRON: runtime.executable };
}
