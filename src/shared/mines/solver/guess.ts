import { neighbours, type Size } from '../grid';
import { Budget } from './budget';
import { survey, type Survey } from './count/survey';

const LOOKAHEAD_STEPS = 2_000_000;
/** A cell is worth a look if it is at least this fraction as safe as the safest. */
const SAFE_ENOUGH = 0.9;
const MOST_CANDIDATES = 12;
/** How much a guess gains by leading straight to a certain move, beyond the risk that this saves. */
const PROGRESS_BONUS = 0.1;

export interface Risk {
  readonly cell: number;
  readonly bombChance: number;
}

export interface Guess extends Risk {
  /** The chance that the cell, if safe, makes another one certainly safe. Undefined beyond the bound. */
  readonly progress: number | undefined;
}

/** In a position where no cell is certainly safe, one with the best odds there are. */
export function safestCell({ chances, rest }: Survey): Risk {
  const cell = rest.hidden.reduce((best, other) =>
    (chances[other] ?? 1) < (chances[best] ?? 1) ? other : best,
  );
  return { cell, bombChance: chances[cell] ?? 1 };
}

/** Of `cells`, none of them certain, the one most likely to survive both this move and the next. */
export function chooseGuess(size: Size, now: Survey, cells: readonly number[]): Guess | undefined {
  const budget = new Budget(LOOKAHEAD_STEPS);
  const candidates = shortlist(size, now, cells);
  let best: (Guess & { score: number }) | undefined;
  for (const cell of candidates) {
    const bombChance = now.chances[cell] ?? 0;
    if (best && (1 - bombChance) * (1 + PROGRESS_BONUS) <= best.score) break;
    const outlook = budget.attempt(() => lookAhead(size, now, cell, budget));
    if (!outlook) return best ?? { cell, bombChance, progress: undefined };
    const score = outlook.survival * (1 + PROGRESS_BONUS * outlook.progress);
    if (!best || score > best.score) {
      best = { cell, bombChance, progress: outlook.progress / (1 - bombChance), score };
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
