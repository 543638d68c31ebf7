import type { Position } from '../position';
import { Budget } from './budget';
import { survey, type Survey } from './count/survey';
import { readPuzzle, type Puzzle } from './puzzle';

const COUNTING_STEPS = 3_000_000;

/**
 * Every cell's chance of being a bomb if it is opened next, or undefined beyond the bound.
 * A chance is exactly 0 or 1 only when that is certain.
 */
export function findOdds(position: Position): Float64Array | undefined {
  if (position.safeOpening) return new Float64Array(position.numbers.length);
  return surveyWithinBound(readPuzzle(position))?.chances;
}

/** The one bound that odds, hints and verdicts share, so that they never disagree. */
export function surveyWithinBound(puzzle: Puzzle): Survey | undefined {
  const budget = new Budget(COUNTING_STEPS);
  return budget.attempt(() => survey(puzzle, budget));
}
