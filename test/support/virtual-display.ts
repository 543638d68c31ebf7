import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Display {
  /** What a program needs in its environment to appear on this display. */
  readonly env: Record<string, string>;
  stop(): void;
}

/** On Linux, a private X server with a window manager, so that focus and minimising work as on a desktop. */
export async function startDisplay(screen = '1600x1000'): Promise<Display> {
  if (process.platform !== 'linux') return { env: {}, stop: () => undefined };
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${screen}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
  const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(manager.stdout, 'data');
  return {
    env,
    stop() {
      manager.kill();
      server.kill();
    },
  };
}
