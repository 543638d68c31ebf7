import { neighbours, type Size } from '../../grid';
import type { Position } from '../../position';
import { Budget } from '../budget';
import { survey, type Survey } from '../count/survey';
import { findFiftyFifties } from './fifty-fifty';

const LOOKAHEAD_STEPS = 2_000_000;
/** A cell is worth a look if it is at least this fraction as safe as the safest. */
const SAFE_ENOUGH = 0.9;
const MOST_CANDIDATES = 12;
/** How much a guess gains by leading straight to a certain move, beyond the risk that this saves. */
const PROGRESS_BONUS = 0.1;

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
export function safestCell({ chances, rest }: Survey): Risk {
  const cell = rest.hidden.reduce((best, other) =>
    (chances[other] ?? 1) < (chances[best] ?? 1) ? other : best,
  );
  return { cell, safety: 1 - (chances[cell] ?? 1) };
}

/** The best of `cells` to open, in a position where no cell is certainly safe. */
export function chooseGuess(position: Position, now: Survey, cells: readonly number[]): Guess | undefined {
  const budget = new Budget(LOOKAHEAD_STEPS);
  const endsGame = now.rest.hidden.length - now.rest.bombs === 1;
  const forced = findFiftyFifties(position, now)
    .flat()
    .find((cell) => cells.includes(cell));
  const reason = forced === undefined ? 'lookahead' : 'fifty-fifty';
  let best: Guess | undefined;
  let bestScore = 0;
  for (const cell of forced === undefined ? shortlist(position, now, cells) : [forced]) {
    const safety = 1 - (now.chances[cell] ?? 0);
    if (safety * (1 + PROGRESS_BONUS) <= bestScore) break;
    const outlook = budget.attempt(() => lookAhead(position, now, cell, budget));
    if (!outlook) return best ?? { cell, safety, reason: 'safest', endsGame };
    const score = outlook.survival * (1 + PROGRESS_BONUS * outlook.progress);
    if (score > bestScore) {
      best = { cell, safety, reason, progress: endsGame ? 0 : outlook.progress / safety, endsGame };
      bestScore = score;
    }
  }
  return best;
}

/** The safest cells; among equals, those with the fewest neighbours that no number speaks of. */
function shortlist(size: Size, { chances, rest }: Survey, cells: readonly number[]): number[] {
  const safety = (cell: number): number => 1 - (chances[cell] ?? 0);
  const safest = cells.reduce((best, cell) => Math.max(best, safety(cell)), 0);
  const loose = new Set(rest.hidden);
  for (const constraint of rest.constraints) for (const cell of constraint.cells) loose.delete(cell);
  return cells
    .filter((cell) => safety(cell) >= safest * SAFE_ENOUGH)
    .map((cell) => ({ cell, unknowns: neighbours(size, cell).filter((other) => loose.has(other)).length }))
    .sort((a, b) => safety(b.cell) - safety(a.cell) || a.unknowns - b.unknowns)
    .slice(0, MOST_CANDIDATES)
    .map(({ cell }) => cell);
}

/** Tries each number that the cell may show: the chances of surviving two moves, and of a certain second move. */
function lookAhead(
  size: Size,
  now: Survey,
  cell: number,
  budget: Budget,
): { survival: number; progress: number } {
  const { rest } = now;
  const hidden = rest.hidden.filter((other) => other !== cell);
  const around = neighbours(size, cell).filter((other) => hidden.includes(other));
  let survival = 0;
  let progress = 0;
  for (let bombs = 0; bombs <= around.length; bombs++) {
    const constraints = [...rest.constraints, { cells: [cell], bombs: 0 }, { cells: around, bombs }];
    const next = survey({ ...rest, constraints }, budget);
    if (!next) continue;
    const likelihood = Math.exp(next.logLayouts - now.logLayouts);
    const lowestRisk = hidden.reduce((lowest, other) => Math.min(lowest, next.chances[other] ?? 1), 1);
    // With only bombs left the game is won.
    const risk = lowestRisk === 1 ? 0 : lowestRisk;
    survival += likelihood * (1 - risk);
    if (risk === 0) progress += likelihood;
  }
  return { survival, progress };
}
