import { spawnSync } from 'node:child_process';
import { findProgram, isRoot, ScriptError } from '../lib/processes.js';
import { manifest } from './manifest.js';

/** Throws unless the tests can install and remove the .deb here without touching anybody's own Kaboom. */
export function requireInstallableMachine() {
  if (process.platform !== 'linux' || !findProgram('apt-get')) {
    throw new ScriptError('The package tests install a .deb, so they need Debian, Ubuntu or a relative.');
  }
  if (!isRoot) {
    throw new ScriptError(
      'The package tests install a .deb and add a user, so they need root. Run:\n' +
        '  sudo env "PATH=$PATH" npm run test:package',
    );
  }
  if (spawnSync('dpkg', ['--status', manifest.name]).status === 0) {
    throw new ScriptError(
      'Kaboom is installed here, and the package tests would remove it. Use another machine, or run this ' +
        `first, which keeps your scores:\n  sudo apt-get purge ${manifest.name}`,
    );
  }
}
