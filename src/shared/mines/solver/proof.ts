import type { Pattern } from './patterns';
import type { Claim } from './puzzle';

/** What is left of a count of bombs once the cells that are already decided are taken off. */
export interface Quota {
  /** Provable flags, and bombs that earlier steps found. */
  readonly knownBombs: readonly number[];
  /** Hidden cells that earlier steps found safe. */
  readonly knownSafe: readonly number[];
  /** The other hidden cells, which hold exactly `needs` bombs. */
  readonly cells: readonly number[];
  readonly needs: number;
}

/** The quota of the open number in cell `at`. */
export interface Reading extends Quota {
  readonly at: number;
  readonly value: number;
}

export interface Count {
  readonly bound: 'exactly' | 'at-least' | 'at-most';
  readonly bombs: number;
}

export interface Group extends Count {
  readonly cells: readonly number[];
  /** The number that says so by itself. Without one, the group is all or part of what an earlier step left. */
  readonly source?: Reading | undefined;
}

interface Reasoning {
  /** Every number that the step reads. */
  readonly numbers: readonly Reading[];
  readonly groups: readonly Group[];
  /** The quota of the whole board, if the step uses the bomb total. */
  readonly total?: Quota | undefined;
  /** The conclusion: cells that are decided, or else a group that the step `leaves` for a later one. */
  readonly safe: readonly number[];
  readonly bombs: readonly number[];
  readonly leaves?: Group | undefined;
  /** The step holds only under the supposition before it, which a clash then refutes. */
  readonly supposed?: boolean;
}

type Rule =
  /** The number has all its bombs. */
  | { readonly rule: 'full'; readonly number: Reading }
  /** Each of the numbers has no cell to spare. */
  | { readonly rule: 'last-cells' }
  /** The groups lie apart among the number's cells, and the conclusion is about its other cells. */
  | { readonly rule: 'groups'; readonly number: Reading }
  /** The same, with the whole board in place of a number. */
  | { readonly rule: 'count'; readonly total: Quota }
  /** A 1-2-1 or 1-2-2-1. At each end, the 2 can share only one bomb with the 1. */
  | { readonly rule: 'row'; readonly ends: readonly [RowEnd, RowEnd] }
  /** Supposes the opposite of what is to be shown. */
  | { readonly rule: 'suppose' }
  /** Under the supposition, one number or the total would get too many bombs, or too few. */
  | { readonly rule: 'clash'; readonly tooMany: boolean }
  /** No shorter argument was found: no layout that fits the numbers, and the total if given, says otherwise. */
  | { readonly rule: 'exhaustion' }
  /** Stands for more earlier steps than are worth following. */
  | { readonly rule: 'earlier' };

export interface RowEnd {
  readonly one: Reading;
  readonly two: Reading;
  readonly bomb: number;
}

export type Step = Reasoning & Rule;
export type StepOf<Name extends Step['rule']> = Extract<Step, { rule: Name }>;

/** Steps that lead from the open numbers and the known bombs to a claim, which the last one decides. */
export interface Proof extends Claim {
  /** The hardest pattern in it. */
  readonly pattern: Pattern;
  readonly steps: readonly Step[];
}
