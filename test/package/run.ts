import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/** Runs a program that has to succeed. A failure shows all that it printed. */
export function run(command: string, args: readonly string[], options: SpawnSyncOptions = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    // This call blocks, so the runner's own time limit could not end it.
    timeout: 280_000,
    maxBuffer: Infinity,
    ...options,
    encoding: 'utf8',
  });
  if (status !== 0) {
    throw new Error(
      `${command} ${args.join(' ')} failed: ${error ?? `status ${status}`}\n${stdout}${stderr}`,
    );
  }
  return { stdout, stderr };
}

/** The lines that a program prints. */
export function linesOf(command: string, args: readonly string[], options?: SpawnSyncOptions): string[] {
  return run(command, args, options).stdout.split('\n').filter(Boolean);
}
