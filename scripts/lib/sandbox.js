import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot, ScriptError } from './processes.js';

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SETUID = 0o4000;

/**
 * On Linux, Chromium builds its sandbox from user namespaces, or through a setuid helper, and aborts if it has
 * neither. This throws first, with the command that mends it.
 */
export function requireSandbox({ folder, executable }, args, env) {
  if (process.platform !== 'linux' || isRoot) return;
  const helper = join(folder, 'chrome-sandbox');
  const switches = args.filter((arg) => /^--[a-z-]+-sandbox$/.test(arg));
  if (isSetuidRoot(helper) || (switches.length === 0 && namespacesAreOpen())) return;
  // Only Electron knows for sure, since a security profile can open the namespaces to one program.
  const { signal, stderr } = spawnSync(executable, [...switches, '--version'], {
    env,
    encoding: 'utf8',
    timeout: 20_000,
  });
  if (!signal || !/FATAL.*sandbox/i.test(stderr)) return;
  const path = `'${helper.replaceAll("'", "'\\''")}'`;
  throw new ScriptError(
    "Kaboom runs in Chromium's sandbox, and user namespaces are closed to it here, as on Ubuntu 24.04.\n" +
      'Run this once, so that the sandbox can use its helper instead, and then try again:\n' +
      `  sudo chown root: ${path} && sudo chmod 4755 ${path}`,
  );
}

function isSetuidRoot(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.uid === 0 && (stats.mode & SETUID) !== 0;
}

/** A quick look, which spares most machines a second start of Electron. */
function namespacesAreOpen() {
  // AppArmor may allow `unshare` what it denies to Electron.
  if (appArmorRestricts()) return false;
  return spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 0;
}

function appArmorRestricts() {
  try {
    return readFileSync(APPARMOR_SWITCH, 'utf8').trim() !== '0';
  } catch {
    return false;
  }
}
