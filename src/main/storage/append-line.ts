import { closeSync, fstatSync, fsyncSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const NEWLINE = 0x0a;

/**
 * Appends `line`, which ends in a newline, on a line of its own, and flushes it to disk.
 * It takes no lock, which a killed process could leave behind: the system keeps single appends apart.
 */
export function appendLine(path: string, line: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a+');
  try {
    const isNew = fstatSync(file).size === 0;
    // Another program may tear a line between the look at the end and the write; then it is written again.
    if (!appendOnFreshLine(file, line)) writeFileSync(file, `\n${line}`);
    fsyncSync(file);
    if (isNew) flushFolder(dirname(path));
  } finally {
    closeSync(file);
  }
}

function appendOnFreshLine(file: number, line: string): boolean {
  const { size } = fstatSync(file);
  const isTorn = size > 0 && readRange(file, size - 1, size)[0] !== NEWLINE;
  writeFileSync(file, isTorn ? `\n${line}` : line);
  return `\n${readRange(file, size, fstatSync(file).size).toString()}`.includes(`\n${line}`);
}

function readRange(file: number, from: number, to: number): Buffer {
  const bytes = Buffer.alloc(Math.max(0, to - from));
  readSync(file, bytes, 0, bytes.length, from);
  return bytes;
}

/** Makes a new file's name as durable as its content. */
function flushFolder(folder: string): void {
  let handle: number | undefined;
  try {
    handle = openSync(folder, 'r');
    fsyncSync(handle);
  } catch {
    // Windows and some network disks cannot flush a folder. The entry itself is on disk.
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}
