import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { extractAll } from '@electron/asar';
import { root } from '../../../scripts/lib/processes.js';
import { electronExecutable } from '../../support/kaboom-app';
import { run } from '../run';
import { APP_FOLDER } from './fixtures';
import type { Player } from './player';

/** Gives the player the `kaboom` command of npm, with a Node and an Electron of their own, and returns its path. */
export function copyLauncher(player: Player): string {
  // A name that a shell would stumble over.
  const folder = join(player.home, "Ada's games");
  // Not from out/, which other tests may be building.
  extractAll(join(APP_FOLDER, 'resources', 'app.asar'), folder);
  cpSync(join(root, 'scripts'), join(folder, 'scripts'), { recursive: true });
  cpSync(dirname(electronExecutable()), join(folder, 'runtime'), { recursive: true });
  cpSync(process.execPath, join(folder, 'node'));
  const launcher = join(folder, 'kaboom');
  const command = `ELECTRON_OVERRIDE_DIST_PATH="${folder}/runtime" exec "${folder}/node" "${folder}/scripts/launch.js"`;
  writeFileSync(launcher, `#!/bin/sh\n${command} "$@"\n`, { mode: 0o755 });
  run('chown', ['--recursive', String(player.ids.uid), folder]);
  run('chmod', ['u-s', join(folder, 'runtime', 'chrome-sandbox')]);
  return launcher;
}
