import { accessSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { installElectron } from '../../../scripts/lib/electron-installer.js';
import { useTestHome } from '../main/test-home';

vi.mock('node:fs', { spy: true });

/** Like Electron's: it needs a library, unpacks beside itself, and writes path.txt last. */
const INSTALLER = `
  const fs = require('fs');
  require('downloader');
  fs.mkdirSync(__dirname + '/dist', { recursive: true });
  fs.writeFileSync(__dirname + '/dist/env.json', JSON.stringify(process.env));
  fs.writeFileSync(__dirname + '/path.txt', 'electron');
`;

const home = useTestHome();
const install = () => installElectron(home.path('node_modules/electron'), { quiet: true });
const installerEnvironment = () => JSON.parse(readFileSync(join(install(), 'env.json'), 'utf8'));

beforeEach(() => {
  for (const name of ['electron', 'downloader'])
    mkdirSync(home.path(`node_modules/${name}`), { recursive: true });
  home.write('node_modules/downloader/index.js', '');
  home.write('node_modules/electron/install.js', INSTALLER);
  home.write('node_modules/electron/package.json', '{ "version": "45.0.0" }');
  home.write('node_modules/electron/checksums.json', '{}');
  vi.stubEnv('XDG_CACHE_HOME', home.path('cache'));
  for (const name of Object.keys(process.env)) if (/proxy/i.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

it('installs Electron into its package, and only once', () => {
  expect(install()).toBe(home.path('node_modules/electron/dist'));
  rmSync(home.path('node_modules/electron/dist/env.json'));
  expect(existsSync(join(install(), 'env.json'))).toBe(false);
});

it("installs into the player's cache where the package is read-only", () => {
  // No permission stops root, who may be running this.
  vi.mocked(accessSync).mockImplementationOnce(() => {
    throw new Error('EACCES');
  });
  expect(install()).toBe(home.path('cache/kaboom/electron-45.0.0-official/dist'));
  expect(existsSync(home.path('node_modules/electron/dist'))).toBe(false);
});

it.each(['HTTPS_PROXY', 'https_proxy', 'npm_config_https_proxy'])('uses the proxy in %s', (name) => {
  vi.stubEnv(name, 'http://proxy.invalid');
  const env = installerEnvironment();
  expect([env.ELECTRON_GET_USE_PROXY, env.https_proxy ?? env.HTTPS_PROXY]).toEqual([
    '1',
    'http://proxy.invalid',
  ]);
});

it('shows why the installer failed, and leaves standard output to the game', () => {
  home.write('node_modules/electron/install.js', 'console.log("50%"); throw new Error("The disk is full");');
  const program = `
    import { installElectron } from './scripts/lib/electron-installer.js';
    console.log(installElectron(process.argv[1], { quiet: false }));`;
  const args = ['--input-type=module', '--eval', program, home.path('node_modules/electron')];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr).toMatch(/50%.*Error: The disk is full/s);
  expect(stdout).toMatch(/^\S*undefined\S*\n$/);
});
