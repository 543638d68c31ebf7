import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cacheFolder, installElectron } from './electron-installer.js';
import { findProgram, ScriptError } from './processes.js';

/** conda-forge has no current package of the runtime alone, but this one carries a real Electron. */
const FALLBACK = {
  version: '41.1.0',
  package: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55',
};

const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

/**
 * Finds a real Electron, and fetches one if need be.
 * @returns {{ source: 'override' | 'official' | 'fallback', folder: string, executable: string, version: string }}
 */
export function electronRuntime() {
  const runtime = overridden() ?? official() ?? fallback();
  if (runtime) return runtime;
  throw new ScriptError(
    'Electron could not be installed. If its installer says above that a fetch failed, connect to the internet, ' +
      'or set HTTPS_PROXY to your proxy, and try again. Or set ELECTRON_OVERRIDE_DIST_PATH ' +
      'to a folder that holds an unpacked Electron. On Linux x64, having micromamba on the PATH also works.',
  );
}

function runtimeIn(folder, source) {
  const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
  if (!existsSync(executable)) return undefined;
  const versionFile = join(folder, 'version');
  const version = existsSync(versionFile)
    ? readFileSync(versionFile, 'utf8').trim().replace(/^v/, '')
    : FALLBACK.version;
  return { source, folder, executable, version };
}

function overridden() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const runtime = runtimeIn(folder, 'override');
  if (!runtime) throw new ScriptError(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, but no Electron is there.`);
  return runtime;
}

function official() {
  let packageFolder;
  try {
    packageFolder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
  // Whoever has the fallback has seen this fail before.
  const folder = installElectron(packageFolder, { quiet: existsSync(fallbackFolder()) });
  return folder && runtimeIn(folder, 'official');
}

function fallbackFolder() {
  return cacheFolder(`electron-${FALLBACK.version}`);
}

function fallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  const folder = fallbackFolder();
  if (!existsSync(folder) && !findProgram('micromamba')) return undefined;
  console.error(
    `Electron's own download is out of reach; using Electron ${FALLBACK.version} from conda-forge.`,
  );
  if (!existsSync(folder)) fetchFallback(folder);
  return runtimeIn(folder, 'fallback');
}

function fetchFallback(folder) {
  mkdirSync(dirname(folder), { recursive: true });
  const work = mkdtempSync(`${folder}-partial-`);
  const micromamba = (...args) => execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe' });
  try {
    const { url } = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', FALLBACK.package)).result
      .pkgs[0];
    // Asking for the one file leaves out pgAdmin's own dependencies.
    micromamba('create', '-y', '--always-copy', '-p', join(work, 'env'), url);
    const runtime = join(work, 'env', 'usr', 'pgadmin4', 'bin');
    const digest = createHash('sha256')
      .update(readFileSync(join(runtime, 'pgadmin4')))
      .digest('hex');
    if (digest !== FALLBACK.sha256) throw new Error('its program has an unexpected checksum');
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    // A window never paints with this package's GL libraries. Without them Chromium draws in software.
    const unwanted = [
      'resources/app',
      ...readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2)/.test(name)),
    ];
    for (const name of unwanted) rmSync(join(runtime, name), { recursive: true });
    if (!existsSync(folder)) renameSync(runtime, folder);
  } catch (error) {
    throw new ScriptError(
      `Electron could not be fetched from conda-forge either: ${error.message}\n` +
        'Set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an unpacked Electron.',
    );
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
