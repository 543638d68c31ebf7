import type { Position } from '../position';
import { safestCell } from './guess/choose';
import { surveyWithinBound } from './odds';
import { findProof, type Proof } from './proof';
import { hiddenStart, readPuzzle, type Puzzle } from './puzzle';
import { explain } from './words/explain';
import { tellForcedGuess } from './words/guess';
import { Names, sentences } from './words/phrases';

export interface Verdict {
  readonly kind: 'provable-bomb' | 'needless-guess' | 'forced-guess' | 'unknown';
  readonly text: string;
  /** The numbers that it rests on, and the cells that they decide. */
  readonly clues: readonly number[];
  readonly safe: readonly number[];
  readonly bombs: readonly number[];
}

const NO_GROUNDS = { clues: [], safe: [], bombs: [] } as const;

/** Judges opening the bomb in `cell`, by what could be known in the position just before. */
export function judgeFatalMove(position: Position, cell: number): Verdict {
  const names = new Names(position);
  const name = names.cell(cell);
  const puzzle = readPuzzle(position);
  const survey = surveyWithinBound(puzzle);

  const bombProof = findProof(puzzle, survey?.chances, (claim) => claim.isBomb && claim.cell === cell);
  if (bombProof) {
    return { kind: 'provable-bomb', ...argue(names, puzzle, bombProof, `${name} was provably a bomb`) };
  }
  // Without an exact count, there is no telling that the move was a guess at all.
  if (!survey) {
    const text = `This position has too many possibilities to count exactly, so there is no verdict on ${name}.`;
    return { ...NO_GROUNDS, kind: 'unknown', text };
  }

  const needless = `${name} was a needless guess`;
  const start = hiddenStart(position);
  if (start !== undefined) {
    const text = sentences(`${needless}: the marked start, ${names.cell(start)}, was safe`);
    return { ...NO_GROUNDS, kind: 'needless-guess', text, safe: [start] };
  }
  const safeProof = findProof(puzzle, survey.chances, ({ isBomb }) => !isBomb);
  if (safeProof) {
    const finding = `${needless}: ${names.cell(safeProof.cell)} was safe`;
    return { kind: 'needless-guess', ...argue(names, puzzle, safeProof, finding) };
  }
  const taken = { cell, safety: 1 - (survey.chances[cell] ?? 0) };
  return { ...NO_GROUNDS, kind: 'forced-guess', text: tellForcedGuess(names, taken, safestCell(survey)) };
}

function argue(names: Names, puzzle: Puzzle, proof: Proof, finding: string): Omit<Verdict, 'kind'> {
  const { text, safe, bombs } = explain(names, puzzle, proof);
  return { text: `${sentences(finding)} ${text}`, clues: proof.clues.map(({ at }) => at), safe, bombs };
}
