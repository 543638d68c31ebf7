import { JavaRandom } from '../../../../../src/shared/java-random';
import { Table } from './table';

const SIDE = 30;
const SEED = 1;

/**
 * A position that is beyond the coach's bound: a lattice of open numbers with hidden cells all round each.
 * No number decides anything, and they all hang together in one sheet.
 */
export interface HardPosition {
  readonly width: number;
  readonly height: number;
  /** 1 for each cell that holds a bomb. */
  readonly bombs: Uint8Array;
  /** Safe cells, none of them a zero, so opening one opens no other. */
  readonly open: readonly number[];
}

export function hardPosition(): HardPosition {
  const random = new JavaRandom(SEED);
  const bombs = new Uint8Array(SIDE * SIDE);
  const open: number[] = [];
  for (let row = 1; row < SIDE - 1; row += 2) {
    for (let column = 1; column < SIDE - 1; column += 2) open.push(row * SIDE + column);
  }
  // Each number gets a bomb to its left, and one above it or above that bomb.
  for (const cell of open) {
    bombs[cell - 1] = 1;
    bombs[cell - SIDE - random.nextInt(2)] = 1;
  }
  return { width: SIDE, height: SIDE, bombs, open };
}

export function hardTable(): Table {
  const hard = hardPosition();
  const table = new Table(hard, hard.bombs);
  for (const cell of hard.open) table.open(cell);
  return table;
}
