import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { constants as osConstants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** A failure that the message explains in full, so that no stack trace is printed. */
export class ScriptError extends Error {}

/** Runs a script's body, and exits with the status that it returns. */
export async function main(body) {
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    console.error(error instanceof ScriptError ? error.message : error);
    process.exitCode = 1;
  }
}

/** Runs a step that has to succeed. It prints to standard error, leaving standard output to the game. */
export function step(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) {
    throw new ScriptError(`${[command, ...args].join(' ')} failed: ${error?.message ?? `status ${status}`}`);
  }
}

/** Runs a program in the foreground, passes on requests to stop, and resolves to its exit status. */
export function foreground(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    const passOn = () => child.kill(signal);
    process.on(signal, passOn);
    child.on('exit', () => process.off(signal, passOn));
  }
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new ScriptError(`${command} could not start: ${error.message}`)));
    child.on('exit', (status, signal) => resolve(status ?? 128 + osConstants.signals[signal]));
  });
}

export function findProgram(name) {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}
