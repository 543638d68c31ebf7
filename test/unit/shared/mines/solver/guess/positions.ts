import type { Position } from '../../../../../../src/shared/mines/position';
import type { Survey } from '../../../../../../src/shared/mines/solver/count/survey';
import { chooseGuess, type Guess } from '../../../../../../src/shared/mines/solver/guess/choose';
import { surveyWithinBound } from '../../../../../../src/shared/mines/solver/odds';
import { readPuzzle } from '../../../../../../src/shared/mines/solver/puzzle';
import { bruteForce, cellsWhere } from '../brute-force';
import { smallTables } from '../small-tables';

export function surveyOf(position: Position): Survey {
  const survey = surveyWithinBound(readPuzzle(position));
  if (!survey) throw new Error('The position is impossible, or beyond the bound.');
  return survey;
}

export function guessIn(position: Position, cells = cellsWhere(position, false)): Guess {
  const guess = chooseGuess(position, surveyOf(position), cells);
  if (!guess) throw new Error('There is nothing to guess.');
  return guess;
}

/** Seeded small positions in which no cell is certainly safe. */
export function stuckPositions(tables: number, mostLayouts: number): Position[] {
  return smallTables(tables).flatMap((table) => {
    while (table.playing) {
      const { safe, layouts } = bruteForce(table.position);
      if (safe.length === 0) return layouts <= mostLayouts ? [table.position] : [];
      for (const cell of safe) table.open(cell);
    }
    return [];
  });
}
