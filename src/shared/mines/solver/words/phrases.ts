import { cellName, type Size } from '../../grid';
import type { Claim, Clue } from '../puzzle';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MOST_CELLS_NAMED = 8;
const MOST_CLUES_SPELLED_OUT = 3;
/** Above the error in a computed chance, which would otherwise turn an exact 50% into 49%. */
export const ROUNDING_ERROR = 1e-10;

/** What a proof says in words, and the cells that those words decide. */
export interface Explanation {
  readonly text: string;
  readonly safe: readonly number[];
  readonly bombs: readonly number[];
}

/** An explanation of a claim, and of any other `cells` that go the same way. */
export function decide(
  text: string,
  { cell, isBomb }: Claim,
  cells: readonly number[] = [cell],
): Explanation {
  return { text, safe: isBomb ? [] : cells, bombs: isBomb ? cells : [] };
}

/** Names things on a board of one size. */
export class Names {
  readonly #size: Size;

  constructor(size: Size) {
    this.#size = size;
  }

  cell(cell: number): string {
    return cellName(this.#size, cell);
  }

  /** `D4, D5 and D6`, in the order given. A long list ends in `and 12 other cells`. */
  cells(cells: readonly number[], conjunction = 'and'): string {
    const names = cells.map((cell) => this.cell(cell));
    if (names.length <= MOST_CELLS_NAMED) return list(names, conjunction);
    return list([...names.slice(0, 1), `${names.length - 1} other cells`], conjunction);
  }

  /** `the 2 at C4`. */
  clue({ at, bombs }: Clue): string {
    return `the ${bombs === 0 ? 'blank' : bombs} at ${this.cell(at)}`;
  }

  /** `the 1 at C4 and the 2 at C5`, and more briefly the more there are. */
  clues(clues: readonly Clue[]): string {
    const sorted = clues.toSorted((a, b) => a.at - b.at);
    if (clues.length <= MOST_CLUES_SPELLED_OUT) return list(sorted.map((clue) => this.clue(clue)));
    return `the numbers at ${this.cells(sorted.map(({ at }) => at))}`;
  }

  /** `D4 is a bomb`, `D5 and D6 are safe`. */
  are(cells: readonly number[], isBomb: boolean): string {
    const predicate = isBomb ? agree(cells, 'is a bomb', 'are bombs') : agree(cells, 'is safe', 'are safe');
    return `${this.cells(cells)} ${predicate}`;
  }

  /** `if D4 were safe`, for the claim that it is a bomb. */
  ifNot({ cell, isBomb }: Claim): string {
    return `if ${this.cell(cell)} were ${isBomb ? 'safe' : 'a bomb'}`;
  }
}

export function list(items: readonly string[], conjunction = 'and'): string {
  const last = items.at(-1) ?? '';
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${last}` : last;
}

/** The form of words that agrees with the number of `subjects`. */
export function agree(subjects: readonly unknown[], one: string, several: string): string {
  return subjects.length === 1 ? one : several;
}

export function inWords(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** `one bomb`, `two bombs`. Figures are kept for the numbers on the board. */
export function spelled(count: number, noun: string): string {
  return `${inWords(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Joins clauses as sentences. */
export function sentences(...clauses: readonly string[]): string {
  return clauses.map((clause) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`).join(' ');
}

/** The chance that an uncertain cell is safe, rounded down. */
export function percentSafe(bombChance: number): number {
  return Math.min(99, Math.floor((1 - bombChance + ROUNDING_ERROR) * 100));
}
