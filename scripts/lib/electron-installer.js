import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const DOWNLOAD_MILLISECONDS = 30 * 60_000;
const INSTALLER_FILES = ['install.js', 'package.json', 'checksums.json'];

export function cacheFolder(name) {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'kaboom', name);
}

/** The folder of the runtime that the `electron` package installs, or undefined if its installer fails. */
export function installElectron(packageFolder, { quiet }) {
  if (unpackedIn(packageFolder)) return unpackedIn(packageFolder);
  const folder = isWritable(packageFolder) ? packageFolder : copyInstaller(packageFolder);
  if (unpackedIn(folder)) return unpackedIn(folder);
  if (!quiet) console.error('Fetching Electron. This is needed only once.');
  const libraries = createRequire(join(packageFolder, 'install.js')).resolve.paths('electron');
  const { error } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    // Its progress bar and the cause of a failure are for the player to see.
    stdio: quiet ? 'ignore' : ['ignore', 2, 2],
    env: { ...process.env, ...proxySettings(process.env), NODE_PATH: libraries.join(delimiter) },
    timeout: DOWNLOAD_MILLISECONDS,
  });
  if (error) console.error(`Electron's installer did not finish: ${error.message}`);
  return unpackedIn(folder);
}

/** The installer writes path.txt last, so a download that was cut off is tried again. */
function unpackedIn(folder) {
  const dist = join(folder, 'dist');
  return existsSync(join(folder, 'path.txt')) && existsSync(dist) ? dist : undefined;
}

function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The installer unpacks beside itself, and after a global install that place is root's. */
function copyInstaller(packageFolder) {
  const read = (name) => readFileSync(join(packageFolder, name));
  const folder = cacheFolder(`electron-${JSON.parse(read('package.json')).version}-official`);
  if (unpackedIn(folder)) return folder;
  mkdirSync(folder, { recursive: true });
  for (const name of INSTALLER_FILES) writeFileSync(join(folder, name), read(name));
  return folder;
}

/** The installer ignores a proxy unless it is told to look for one. */
function proxySettings(env) {
  const proxy = env.https_proxy || env.HTTPS_PROXY || env.npm_config_https_proxy;
  if (proxy) return { ELECTRON_GET_USE_PROXY: '1', https_proxy: proxy };
  return env.http_proxy || env.HTTP_PROXY ? { ELECTRON_GET_USE_PROXY: '1' } : {};
}
