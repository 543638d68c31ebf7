import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { DEB_FILE, manifest } from '../../../scripts/packaging/manifest.js';
import { requireInstallableMachine } from '../../../scripts/packaging/test-machine.js';
import { test as base, expect } from '../../e2e/fixtures';
import { run } from '../run';
import { PackagedApp } from './packaged-app';
import { Player } from './player';

export const APP_FOLDER = '/usr/lib/kaboom';
export const DESKTOP_FILE = `/usr/share/applications/${manifest.desktopName}`;

export function desktopEntry(): Record<string, string> {
  const lines = readFileSync(DESKTOP_FILE, 'utf8').split('\n');
  return Object.fromEntries(lines.map((line) => line.split('=')));
}

export function apt(...args: string[]): void {
  run('apt-get', ['--yes', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

interface Fixtures {
  player: Player;
  /** Starts the desktop entry's command, or another program, as the player. */
  play: (args?: readonly string[], program?: string) => Promise<PackagedApp>;
}

export const test = base.extend<Fixtures, { installedDeb: string }>({
  installedDeb: [
    async ({}, use) => {
      requireInstallableMachine();
      try {
        apt('install', DEB_FILE);
        await use(DEB_FILE);
      } finally {
        run('dpkg', ['--purge', manifest.name]);
      }
    },
    { scope: 'worker', auto: true },
  ],

  player: async ({}, use) => {
    const player = new Player();
    await use(player);
    player.remove();
  },

  play: async ({ player, display }, use) => {
    const children: ChildProcess[] = [];
    await use((args = [], program = desktopEntry().Exec.replace(' %F', '')) => {
      const child = PackagedApp.start(program, args, player, display);
      children.push(child);
      return PackagedApp.watch(child, display);
    });
    for (const child of children) if (child.kill('SIGKILL')) await once(child, 'exit');
  },
});

export { expect };
