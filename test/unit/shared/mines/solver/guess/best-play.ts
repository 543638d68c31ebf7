import type { Position } from '../../../../../../src/shared/mines/position';
import { cellsWhere, lookalikes } from '../brute-force';

// The yardstick for guesses. It tries every cell at every turn, and takes no short cut but remembering.

/** What a cell shows in a layout: its number, or -1 for a bomb. */
export function shownAt({ width }: Position, layout: Uint8Array, cell: number): number {
  if (layout[cell]) return -1;
  const isNear = (other: number): boolean =>
    Math.abs(Math.floor(other / width) - Math.floor(cell / width)) <= 1 &&
    Math.abs((other % width) - (cell % width)) <= 1;
  return layout.filter((bomb, other) => bomb && isNear(other)).length;
}

/** For each hidden cell, the chance of winning by opening it and then playing as well as can be. */
export function winChances(position: Position): Map<number, number> {
  const hidden = cellsWhere(position, false);
  const layouts = lookalikes(position);
  const shown = hidden.map((cell) => layouts.map((layout) => shownAt(position, layout, cell)));
  const known = new Map<string, number>();

  const outcomes = (ids: number[], shows: number[]): number[][] =>
    [...new Set(ids.map((id) => shows[id]))]
      .filter((number) => number !== -1)
      .map((number) => ids.filter((id) => shows[id] === number));
  const total = (groups: number[][]): number => groups.reduce((sum, ids) => sum + mostWins(ids), 0);
  const mostWins = (ids: number[]): number => {
    if (ids.length === 1) return 1;
    const key = ids.join();
    if (!known.has(key)) {
      // A move that leaves all the same layouts possible changes nothing.
      const moves = shown
        .map((shows) => outcomes(ids, shows))
        .filter(([first]) => first?.length !== ids.length);
      known.set(key, Math.max(...moves.map(total)));
    }
    return known.get(key) ?? NaN;
  };

  const all = [...layouts.keys()];
  return new Map(hidden.map((cell, index) => [cell, total(outcomes(all, shown[index])) / all.length]));
}
