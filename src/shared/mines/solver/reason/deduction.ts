import type { Pattern, PatternId } from '../patterns';
import type { Quota, Reading, Step } from '../proof';
import type { Claim } from '../puzzle';

/** One use of a pattern: its `last` step decides some cells. */
export interface Deduction {
  readonly pattern: Pattern;
  readonly lead: readonly Step[];
  readonly last: Step;
}

export const BLANK_STEP = { numbers: [], groups: [], safe: [], bombs: [] } as const;

export function patternOf(id: PatternId, readings: readonly Reading[], reduced = false): Pattern {
  const values = new Map(readings.map(({ at, value }) => [at, value]));
  return { id, numbers: [...values].map(([at, value]) => ({ at, value })), reduced };
}

/** A pattern such as 1-2, whose name is what its numbers still need. */
export function numberedPattern(id: PatternId, readings: readonly Reading[]): Pattern {
  const reduced = readings.some(({ value, needs }) => value !== needs);
  return patternOf(id, readings, reduced);
}

/** A deduction of several steps: a chain, unless it needs the bomb total. */
export function longDeduction(lead: readonly Step[], last: Step): Deduction {
  const steps = [...lead, last];
  const id = steps.some(({ total }) => total) ? 'bomb-count' : 'chain';
  const numbers = steps.flatMap((step) => step.numbers);
  return { pattern: patternOf(id, numbers), lead, last };
}

export function stepsOf({ lead, last }: Deduction): Step[] {
  return [...lead, last];
}

export function claimsOf({ safe, bombs }: Step): Claim[] {
  return [...safe.map((cell) => ({ cell, isBomb: false })), ...bombs.map((cell) => ({ cell, isBomb: true }))];
}

export function concluding(cells: readonly number[], isBomb: boolean): Pick<Step, 'safe' | 'bombs'> {
  return isBomb ? { safe: [], bombs: cells } : { safe: cells, bombs: [] };
}

/** The cells that a step takes as already decided. */
export function givensOf({ numbers, total }: Step): number[] {
  const quotas: readonly Quota[] = total ? [...numbers, total] : numbers;
  return quotas.flatMap(({ knownBombs, knownSafe }) => [...knownBombs, ...knownSafe]);
}

export function without(cells: readonly number[], others: readonly number[]): number[] {
  return cells.filter((cell) => !others.includes(cell));
}
