import { join } from 'node:path';
import { foreground, main, root } from './lib/processes.js';
import { ensurePackages } from './lib/project.js';
import { ensurePrograms } from './lib/system-packages.js';
import { testEnvironment } from './lib/test-desktop.js';
import { requireInstallableMachine } from './packaging/test-machine.js';

const PROGRAMS = {
  appstreamcli: 'appstream',
  'desktop-file-validate': 'desktop-file-utils',
  gio: 'libglib2.0-bin',
  git: 'git',
  useradd: 'passwd',
  'xdg-open': 'xdg-utils',
  xprop: 'x11-utils',
};

// Builds the packages, installs them and plays them. Further arguments go to Playwright.
await main(() => {
  requireInstallableMachine();
  ensurePackages();
  ensurePrograms(PROGRAMS);
  const playwright = join(root, 'node_modules', '@playwright', 'test', 'cli.js');
  const args = [playwright, 'test', '--config', 'test/package', ...process.argv.slice(2)];
  // In the foreground, an interrupted run has removed its user and package before this script ends.
  return foreground(process.execPath, args, { cwd: root, env: testEnvironment() });
});
