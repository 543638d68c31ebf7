/** Every pattern that a hint, the review or a lesson may name, easiest first. Ids are stored, so they never change. */
export const PATTERNS = [
  'full-number',
  'last-cells',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'overlap',
  'chain',
  'bomb-count',
  'fifty-fifty',
] as const;

export type PatternId = (typeof PATTERNS)[number];

/** A pattern as it stands on the board. */
export interface Pattern {
  readonly id: PatternId;
  /** The numbers that form it, in the order of its name: 2, 3, 2 may stand for a 1-2-1. */
  readonly numbers: readonly { readonly at: number; readonly value: number }[];
  /** It is named after its numbers, and they match the name only once known bombs are taken off. */
  readonly reduced: boolean;
}

/** From 0 up. The two patterns of a single number are equally easy. */
export function difficultyOf(id: PatternId): number {
  return Math.max(0, PATTERNS.indexOf(id) - 1);
}
