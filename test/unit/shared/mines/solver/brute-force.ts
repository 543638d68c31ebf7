import { UNKNOWN, type Position } from '../../../../../src/shared/mines/position';

// The yardstick for the solver, so it shares no code with it: not even the neighbours of a cell.

export function cellsWhere({ numbers }: Position, isOpen: boolean): number[] {
  return [...numbers.keys()].filter((cell) => (numbers[cell] !== UNKNOWN) === isOpen);
}

export function touch({ width }: Position, a: number, b: number): boolean {
  const rows = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return rows <= 1 && Math.abs((a % width) - (b % width)) <= 1;
}

/** Tries each cell both ways, and calls `found` with the bombs of every layout that fits. */
function eachLayout(
  position: Position,
  clues: readonly number[],
  usesTotal: boolean,
  found: (bombs: readonly number[]) => void,
): void {
  const hidden = cellsWhere(position, false);
  const sums = clues.map((clue) => ({
    cells: hidden.filter((cell) => touch(position, clue, cell)),
    bombs: position.numbers[clue] ?? 0,
  }));
  if (usesTotal) sums.push({ cells: hidden, bombs: position.bombTotal });
  const cells = hidden.filter((cell) => sums.some((sum) => sum.cells.includes(cell)));
  const tallies = sums.map((sum) => ({ ...sum, room: sum.cells.length }));
  const talliesAt = cells.map((cell) => tallies.filter((tally) => tally.cells.includes(cell)));
  const bombs: number[] = [];

  const fillFrom = (index: number): void => {
    const cell = cells[index];
    const affected = talliesAt[index] ?? [];
    if (cell === undefined) return found(bombs);
    for (const tally of affected) tally.room--;
    if (affected.every((tally) => tally.bombs <= tally.room)) fillFrom(index + 1);
    if (affected.every((tally) => tally.bombs > 0)) {
      for (const tally of affected) tally.bombs--;
      bombs.push(cell);
      fillFrom(index + 1);
      bombs.pop();
      for (const tally of affected) tally.bombs++;
    }
    for (const tally of affected) tally.room++;
  };
  fillFrom(0);
}

export interface Count {
  readonly layouts: number;
  /** For each cell, the layouts that have a bomb in it. */
  readonly withBomb: readonly number[];
  readonly safe: readonly number[];
  readonly bombs: readonly number[];
}

/** Counts the layouts that fit some of the open numbers: by default all of them, and the total. */
export function bruteForce(position: Position, clues = cellsWhere(position, true), usesTotal = true): Count {
  let layouts = 0;
  const withBomb = Array.from(position.numbers, () => 0);
  eachLayout(position, clues, usesTotal, (bombs) => {
    layouts++;
    for (const cell of bombs) withBomb[cell] = (withBomb[cell] ?? 0) + 1;
  });
  const spokenOf = cellsWhere(position, false).filter(
    (cell) => usesTotal || clues.some((clue) => touch(position, clue, cell)),
  );
  return {
    layouts,
    withBomb,
    safe: spokenOf.filter((cell) => withBomb[cell] === 0),
    bombs: spokenOf.filter((cell) => withBomb[cell] === layouts),
  };
}

/** Every full layout that looks like this position. */
export function lookalikes(position: Position): Uint8Array[] {
  const layouts: Uint8Array[] = [];
  eachLayout(position, cellsWhere(position, true), true, (bombs) => {
    layouts.push(Uint8Array.from(position.numbers, (_, cell) => Number(bombs.includes(cell))));
  });
  return layouts;
}
