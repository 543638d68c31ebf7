import { neighbourTable } from '../grid';
import { CUT_AWAY, UNKNOWN, type Position } from '../position';

/** Exactly `bombs` of these cells hold a bomb. */
export interface Constraint {
  readonly cells: readonly number[];
  readonly bombs: number;
}

/** What the number in cell `at` says about its hidden neighbours. */
export interface Clue extends Constraint {
  readonly at: number;
}

/** A position without its geometry: `bombs` bombs lie among the `hidden` cells, as the constraints allow. */
export interface Puzzle<Kind extends Constraint = Constraint> {
  readonly cellCount: number;
  readonly hidden: readonly number[];
  readonly bombs: number;
  readonly constraints: readonly Kind[];
}

/** A cell, and what it is said to hold. */
export interface Claim {
  readonly cell: number;
  readonly isBomb: boolean;
}

/** A marked start is read as the zero that it is known to be. */
export function readPuzzle(position: Position): Puzzle<Clue> {
  const start = hiddenStart(position);
  const numbers = start === undefined ? position.numbers : position.numbers.with(start, 0);
  const table = neighbourTable(position);
  const hidden: number[] = [];
  const constraints: Clue[] = [];
  for (let at = 0; at < numbers.length; at++) {
    const bombs = numbers[at] ?? UNKNOWN;
    if (bombs === UNKNOWN) {
      hidden.push(at);
      continue;
    }
    if (bombs === CUT_AWAY) continue;
    let cells: number[] | undefined;
    for (const cell of table[at] ?? []) if (numbers[cell] === UNKNOWN) (cells ??= []).push(cell);
    if (cells) constraints.push({ cells, bombs, at });
  }
  return { cellCount: numbers.length, hidden, bombs: position.bombTotal, constraints };
}

export function hiddenStart({ start, numbers }: Position): number | undefined {
  return start !== undefined && numbers[start] === UNKNOWN ? start : undefined;
}

/** A claim as a clue that sits on the cell itself. */
export function asClue({ cell, isBomb }: Claim): Clue {
  return { cells: [cell], bombs: Number(isBomb), at: cell };
}

type Touching<Item> = (cells: readonly number[]) => Set<Item>;

/** Looks up the items, such as clues, that speak of any of some cells. */
export function indexByCell<Item extends Pick<Constraint, 'cells'>>(items: readonly Item[]): Touching<Item> {
  const index = new Map<number, Item[]>();
  for (const item of items) {
    for (const cell of item.cells) {
      const touching = index.get(cell);
      if (touching) touching.push(item);
      else index.set(cell, [item]);
    }
  }
  return (cells) => {
    const found = new Set<Item>();
    for (const cell of cells) for (const item of index.get(cell) ?? []) found.add(item);
    return found;
  };
}

/** The items that shared cells link to some cells, nearest first. */
export function linkedTo<Item extends Pick<Constraint, 'cells'>>(
  touching: Touching<Item>,
  cells: readonly number[],
): Item[] {
  const linked = touching(cells);
  for (const item of linked) for (const other of touching(item.cells)) linked.add(other);
  return [...linked];
}
