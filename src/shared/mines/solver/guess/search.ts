import type { Budget } from '../budget';
import { GameTree, type Move, type Outcome, type Turn } from './game-tree';
import type { Column } from './layouts';

export interface BestMove {
  readonly cell: number;
  /** How many layouts it wins, with the best play after it. */
  readonly wins: number;
}

/**
 * The one of `choices` that wins the most layouts; among equals, the first.
 * Every move starts with a ceiling on its wins, and the highest ceiling is lowered until it is exact.
 */
export function searchLayouts(
  columns: readonly Column[],
  choices: readonly Column[],
  budget: Budget,
): BestMove | undefined {
  const tree = new GameTree(columns, budget);

  /** Works on a turn until its ceiling is exact, or no longer above `toBeat`. */
  const lowerTurn = (turn: Turn, toBeat: number): void => {
    for (;;) {
      budget.spend(2 * turn.moves.length);
      const { leader, runnerUp } = rank(turn.moves);
      turn.ceiling = leader?.ceiling ?? 1;
      turn.exact = leader?.exact ?? true;
      if (!leader || turn.exact || turn.ceiling <= toBeat) return;
      lowerMove(turn, leader, Math.max(toBeat, runnerUp - 1));
    }
  };

  const lowerMove = (turn: Turn, move: Move, toBeat: number): void => {
    const outcome = (move.outcome ??= tree.open(move.column, turn.layouts, turn.columns));
    budget.spend(2 * outcome.turns.length);
    let ceiling = ceilingOf(outcome);
    for (const next of outcome.turns) {
      if (ceiling <= toBeat) break;
      const elsewhere = ceiling - next.ceiling;
      if (!next.exact) lowerTurn(next, toBeat - elsewhere);
      ceiling = elsewhere + next.ceiling;
    }
    move.ceiling = ceiling;
    move.exact = ceiling > toBeat;
  };

  const first = tree.firstTurn(choices);
  lowerTurn(first, 0);
  const best = first.moves.find((move) => {
    if (move.ceiling === first.ceiling && !move.exact) lowerMove(first, move, first.ceiling - 1);
    return move.ceiling === first.ceiling;
  });
  return best && { cell: best.column.cell, wins: best.ceiling };
}

function ceilingOf({ won, turns }: Outcome): number {
  return turns.reduce((sum, { ceiling }) => sum + ceiling, won);
}

/** The move with the highest ceiling, an exact one if there is a tie, and the next highest ceiling. */
function rank(moves: readonly Move[]): { leader: Move | undefined; runnerUp: number } {
  let leader: Move | undefined;
  let runnerUp = 0;
  for (const move of moves) {
    const highest = leader?.ceiling ?? 0;
    runnerUp = Math.max(runnerUp, Math.min(highest, move.ceiling));
    if (move.ceiling > highest || (move.ceiling === highest && move.exact)) leader = move;
  }
  return { leader, runnerUp };
}
