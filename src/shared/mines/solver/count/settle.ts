import type { Budget } from '../budget';
import type { Constraint, Puzzle } from '../puzzle';

const UNDECIDED = 0;
const SAFE = 1;
const BOMB = 2;

export interface Settled {
  readonly bombs: readonly number[];
  /** The puzzle that remains once the decided cells are taken out. */
  readonly rest: Puzzle;
}

/** Decides every cell that constraints decide one at a time. Undefined if one of them cannot be met. */
export function settle(puzzle: Puzzle, budget: Budget): Settled | undefined {
  const marks = new Uint8Array(puzzle.cellCount);
  let pending = puzzle.constraints;
  for (let before = Infinity; pending.length < before;) {
    before = pending.length;
    budget.spend(before);
    const unmet = sweep(pending, marks);
    if (!unmet) return undefined;
    pending = unmet;
  }

  budget.spend(puzzle.hidden.length >> 2);
  const bombs: number[] = [];
  const hidden: number[] = [];
  for (const cell of puzzle.hidden) {
    if (marks[cell] === BOMB) bombs.push(cell);
    else if (marks[cell] === UNDECIDED) hidden.push(cell);
  }
  const constraints = pending.map((constraint) => reduce(constraint, marks));
  const rest = { cellCount: puzzle.cellCount, hidden, bombs: puzzle.bombs - bombs.length, constraints };
  return { bombs, rest };
}

/** Marks the cells of each constraint that has no choice left, and returns the others. */
function sweep(constraints: readonly Constraint[], marks: Uint8Array): Constraint[] | undefined {
  const unmet: Constraint[] = [];
  for (const constraint of constraints) {
    let needed = constraint.bombs;
    let room = 0;
    for (const cell of constraint.cells) {
      if (marks[cell] === BOMB) needed--;
      else if (marks[cell] === UNDECIDED) room++;
    }
    if (needed < 0 || needed > room) return undefined;
    if (needed > 0 && needed < room) unmet.push(constraint);
    else if (room > 0) for (const cell of constraint.cells) marks[cell] ||= needed > 0 ? BOMB : SAFE;
  }
  return unmet;
}

function reduce(constraint: Constraint, marks: Uint8Array): Constraint {
  const cells: number[] = [];
  let { bombs } = constraint;
  for (const cell of constraint.cells) {
    if (marks[cell] === BOMB) bombs--;
    else if (marks[cell] === UNDECIDED) cells.push(cell);
  }
  return { cells, bombs };
}
