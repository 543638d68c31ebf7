import type { Position } from '../../position';
import { Budget } from '../budget';
import type { Survey } from '../count/survey';
import { solveEndgame } from './endgame';
import { findFiftyFifties } from './fifty-fifty';
import { lookAhead } from './lookahead';
import { Prospect } from './prospect';

const PROGRESS_STEPS = 1_000_000;

export interface Risk {
  readonly cell: number;
  /** The chance that the cell is safe. */
  readonly safety: number;
}

export interface Guess extends Risk {
  readonly reason: 'fifty-fifty' | 'endgame' | 'lookahead' | 'safest';
  /** The exact chance of winning by this guess and the best play after it, if the search got that far. */
  readonly winChance?: number | undefined;
  /** The chance that the cell, if safe, makes another one certainly safe. Undefined beyond the bound. */
  readonly progress?: number | undefined;
  /** If the cell is safe, no safe cell is left to open. */
  readonly endsGame: boolean;
}

/** In a position where no cell is certainly safe, one with the best odds there are. */
export function safestCell(now: Survey): Risk {
  return riskOf(now, safestOf(now, now.rest.hidden));
}

/** The best of `cells` to open, in a position where no cell is certainly safe. Undefined if all are bombs. */
export function chooseGuess(position: Position, now: Survey, cells: readonly number[]): Guess | undefined {
  const allowed = cells.filter((cell) => now.chances[cell] !== 1);
  if (allowed.length === 0) return undefined;
  const choice = choose(position, now, allowed);
  return {
    ...choice,
    ...riskOf(now, choice.cell),
    progress: findProgress(position, now, choice.cell),
    endsGame: now.rest.hidden.length - now.rest.bombs === 1,
  };
}

function choose(
  position: Position,
  now: Survey,
  cells: readonly number[],
): Pick<Guess, 'cell' | 'reason' | 'winChance'> {
  // Its risk has to be taken some time, and what it shows may help with the other guesses.
  const inFiftyFifty = new Set(findFiftyFifties(position, now).flat());
  const forced = cells.find((cell) => inFiftyFifty.has(cell));
  if (forced !== undefined)
    return { cell: forced, ...solveEndgame(position, now, [forced]), reason: 'fifty-fifty' };

  const ending = solveEndgame(position, now, cells);
  if (ending) return { ...ending, reason: 'endgame' };
  const cell = lookAhead(position, now, cells);
  return cell === undefined
    ? { cell: safestOf(now, cells), reason: 'safest' }
    : { cell, reason: 'lookahead' };
}

function findProgress(position: Position, now: Survey, cell: number): number | undefined {
  const budget = new Budget(PROGRESS_STEPS);
  return budget.attempt(() => {
    let safe = 0;
    let onward = 0;
    for (const { chance, next } of Prospect.of(position, now, budget).showings(cell)) {
      safe += chance;
      if (next.unopened.some((other) => next.risk(other) === 0)) onward += chance;
    }
    return safe && onward / safe;
  });
}

function safestOf({ chances }: Survey, cells: readonly number[]): number {
  return cells.reduce((best, other) => ((chances[other] ?? 1) < (chances[best] ?? 1) ? other : best));
}

function riskOf({ chances }: Survey, cell: number): Risk {
  return { cell, safety: 1 - (chances[cell] ?? 1) };
}
