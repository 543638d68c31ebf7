import { neighbours, type Size } from '../../grid';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';

/** What a cell holds in place of a number. */
export const BOMB = 9;

/** A cell, with what it would show in each layout: BOMB, or its number less the bombs that are certain. */
export interface Column {
  readonly cell: number;
  readonly shows: Uint8Array;
}

/** A constraint, or the bomb total, part of the way through being filled. */
interface Quota {
  bombs: number;
  room: number;
}

/** Writes out all the layouts of a puzzle, which is known to have `count` of them. */
export function listLayouts(size: Size, puzzle: Puzzle, count: number, budget: Budget): Column[] {
  budget.spend(4 * count * puzzle.hidden.length);
  const bombsAt = new Map(puzzle.hidden.map((cell) => [cell, new Uint8Array(count)]));
  const slots = [...quotasByCell(puzzle)].map(([cell, quotas]) => ({ quotas, isBomb: bombsAt.get(cell) }));

  let listed = 0;
  const fillFrom = (index: number): void => {
    const slot = slots[index];
    if (!slot) {
      listed++;
      return;
    }
    const { quotas, isBomb } = slot;
    budget.spend(4 * quotas.length);
    for (const quota of quotas) quota.room--;
    if (quotas.every(({ bombs, room }) => bombs <= room)) fillFrom(index + 1);
    if (quotas.every(({ bombs }) => bombs > 0)) {
      const first = listed;
      for (const quota of quotas) quota.bombs--;
      fillFrom(index + 1);
      for (const quota of quotas) quota.bombs++;
      if (listed > first) isBomb?.fill(1, first, listed);
    }
    for (const quota of quotas) quota.room++;
  };
  fillFrom(0);

  return [...bombsAt].map(([cell, isBomb]) => {
    const around = neighbours(size, cell).flatMap((other) => bombsAt.get(other) ?? []);
    return { cell, shows: numbersOf(isBomb, around) };
  });
}

/** The cells in an order that finishes each constraint soon after starting it, and so meets few dead ends. */
function quotasByCell({ hidden, bombs, constraints }: Puzzle): Map<number, Quota[]> {
  const total = { bombs, room: hidden.length };
  const byCell = new Map<number, Quota[]>();
  const left = [...constraints];
  while (left.length > 0) {
    const started = left.findIndex(({ cells }) => cells.some((cell) => byCell.has(cell)));
    for (const { cells, bombs } of left.splice(Math.max(0, started), 1)) {
      const quota = { bombs, room: cells.length };
      for (const cell of cells) byCell.set(cell, [...(byCell.get(cell) ?? [total]), quota]);
    }
  }
  for (const cell of hidden) if (!byCell.has(cell)) byCell.set(cell, [total]);
  return byCell;
}

function numbersOf(isBomb: Uint8Array, around: readonly Uint8Array[]): Uint8Array {
  const shows = new Uint8Array(isBomb.length);
  for (const other of around) {
    for (let layout = 0; layout < shows.length; layout++)
      shows[layout] = (shows[layout] ?? 0) + (other[layout] ?? 0);
  }
  for (let layout = 0; layout < shows.length; layout++) if (isBomb[layout]) shows[layout] = BOMB;
  return shows;
}
