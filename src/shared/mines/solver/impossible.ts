import { neighbours } from '../grid';
import { UNKNOWN, type Position } from '../position';
import { Budget } from './budget';
import { bombRange, survey } from './count/survey';
import { readPuzzle } from './puzzle';
import { learnSimply } from './reason/study';
import { isUnmet } from './reason/supposition';

const CHECKING_STEPS = 6_000_000;

/** Why no layout fits a position. */
export type Impossibility =
  /** The number has fewer hidden neighbours than bombs. */
  | { readonly kind: 'number'; readonly at: number; readonly value: number; readonly room: number }
  /** The numbers contradict each other, at this one if it can be told. */
  | { readonly kind: 'numbers'; readonly at?: number | undefined }
  /** The numbers allow only other totals, which lie in this range. */
  | { readonly kind: 'total'; readonly bombs: number; readonly fewest: number; readonly most: number };

/** Checks a position that no game made. Beyond the bound, only what one number or two show is found. */
export function findImpossibility(position: Position): Impossibility | undefined {
  for (const [at, value] of position.numbers.entries()) {
    const room = neighbours(position, at).filter((cell) => position.numbers[cell] === UNKNOWN).length;
    if (value > room) return { kind: 'number', at, value, room };
  }
  const puzzle = readPuzzle(position);
  const { readings, total } = learnSimply(puzzle);
  const unmet = readings.find(isUnmet);
  if (unmet) return { kind: 'numbers', at: unmet.at };

  const budget = new Budget(CHECKING_STEPS);
  const counted = budget.attempt(() => ({ fits: survey(puzzle, budget), range: bombRange(puzzle, budget) }));
  const { bombs } = puzzle;
  if (!counted) {
    const fewest = total.knownBombs.length;
    return isUnmet(total) ? { kind: 'total', bombs, fewest, most: fewest + total.cells.length } : undefined;
  }
  if (counted.fits) return undefined;
  return counted.range ? { kind: 'total', bombs, ...counted.range } : { kind: 'numbers' };
}
