import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

// These read /proc, so they work on Linux only.

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    // The process has ended meanwhile.
    return '';
  }
}

/** The fields of a process's stat file that follow its name. */
function statOf(pid: number): string[] {
  const stat = readProc(`${pid}/stat`);
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

function family(root: number): number[] {
  const all = readdirSync('/proc').map(Number).filter(Boolean);
  const parents = new Map(all.map((pid) => [pid, Number(statOf(pid)[1])]));
  const withChildren = (parent: number): number[] => [
    parent,
    ...all.filter((pid) => parents.get(pid) === parent).flatMap(withChildren),
  ];
  return withChildren(root);
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The proportional set size of a process and all its descendants, in megabytes. */
export function memoryOf(root: number): number {
  return (
    sum(family(root).map((pid) => Number(/^Pss:\s+(\d+)/m.exec(readProc(`${pid}/smaps_rollup`))?.[1] ?? 0))) /
    1024
  );
}

/** The share of one core, in percent, that a process and its descendants use over the next seconds. */
export async function cpuOf(root: number, seconds = 10): Promise<number> {
  // User and system time, in hundredths of a second.
  const ticks = (pids: number[]) => sum(pids.flatMap((pid) => statOf(pid).slice(11, 13).map(Number)));
  const pids = family(root);
  const before = ticks(pids);
  await sleep(seconds * 1000);
  return Math.max(0, ticks(pids) - before) / seconds;
}
