import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { format, parse } from 'node:path';

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file stands where a folder should be',
  EISDIR: 'it is a folder',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file stands where a folder should be',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

/** By default `atomically` retries a refused write for many seconds, and the player would be told late. */
export const ATOMIC_WRITE = { timeout: 500 };

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Whether the error only says that nothing is at the path. */
export function meansAbsent(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(errorCode(error));
}

/** The cause of a failed read or write, in a player's words. */
export function causeOf(error: unknown): string {
  const code = errorCode(error);
  const cause = CAUSES[code];
  if (cause) return `${cause} (${code})`;
  return error instanceof Error ? error.message : String(error);
}

/** A file's bytes, or undefined if there is no such file. A device or a pipe is refused: reading one may never end. */
export function readIfPresent(path: string, maxKiB = Infinity): Buffer | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > maxKiB * 1024) throw new Error(`it is larger than ${maxKiB} KiB`);
    return readFileSync(path);
  } catch (error) {
    if (meansAbsent(error)) return undefined;
    throw error;
  }
}

/** Moves `name.ext` to the first free `name.reason-N.ext`, and returns that path. */
export function setAside(path: string, reason: string): string {
  const { dir, name, ext } = parse(path);
  for (let attempt = 1; ; attempt++) {
    const target = format({ dir, name: `${name}.${reason}-${attempt}`, ext });
    if (existsSync(target)) continue;
    renameSync(path, target);
    return target;
  }
}
