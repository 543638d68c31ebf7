import { placeOf, type Size } from '../../grid';
import type { Survey } from '../count/survey';
import type { Constraint } from '../puzzle';

/** A trap is not counted if the chances of its witnesses, multiplied together, come to less than this. */
const WORTH_COUNTING = 0.004;
const MOST_WITNESSES = 3;

type Offsets = readonly (readonly [down: number, right: number])[];

/** Each has its cells in order round it, and the cells that touch only one of them. */
const SHAPES = [shape([0, 0], [0, 1]), shape([0, 0], [1, 0]), shape([0, 0], [0, 1], [1, 1], [1, 0])];

/** Cells that are a 50/50 if every other one holds a bomb, and so do all the witnesses. */
export interface Trap {
  readonly cells: readonly number[];
  /** The undecided cells whose numbers would tell the two ways apart. */
  readonly witnesses: readonly number[];
}

export function cellsOf({ cells, witnesses }: Trap): number[] {
  return [...cells, ...witnesses];
}

/** What has to hold for a trap to be a 50/50. */
export function spring({ cells, witnesses }: Trap): Constraint[] {
  const inTurn = cells.slice(1).map((_, index) => ({ cells: cells.slice(index, index + 2), bombs: 1 }));
  return [...inTurn, { cells: witnesses, bombs: witnesses.length }];
}

export function* findTraps(size: Size, { chances, rest }: Survey): Generator<Trap, void> {
  const riskOf = (cell: number): number => chances[cell] ?? 0;
  const isUndecided = (cell: number): boolean => riskOf(cell) > 0 && riskOf(cell) < 1;
  for (const corner of rest.hidden) {
    for (const { inside, outside } of SHAPES) {
      const watching = cellsAt(size, corner, outside);
      if (watching.reduce((rough, cell) => rough * riskOf(cell), 1) < WORTH_COUNTING) continue;
      const cells = cellsAt(size, corner, inside);
      const witnesses = watching.filter(isUndecided);
      const fits = cells.length === inside.length && cells.every(isUndecided);
      if (fits && witnesses.length <= MOST_WITNESSES) yield { cells, witnesses };
    }
  }
}

/** Leaves out those that are off the board. */
function cellsAt(size: Size, corner: number, offsets: Offsets): number[] {
  const { row, column } = placeOf(size, corner);
  const cells: number[] = [];
  for (const [down, right] of offsets) {
    const isOnBoard =
      row + down >= 0 && row + down < size.height && column + right >= 0 && column + right < size.width;
    if (isOnBoard) cells.push(corner + down * size.width + right);
  }
  return cells;
}

function shape(...inside: Offsets): { inside: Offsets; outside: Offsets } {
  const steps = [-1, 0, 1, 2];
  const outside = steps
    .flatMap((down) => steps.map((right) => [down, right] as const))
    .filter(
      ([down, right]) =>
        inside.filter(([y, x]) => Math.abs(y - down) <= 1 && Math.abs(x - right) <= 1).length === 1,
    );
  return { inside, outside };
}
