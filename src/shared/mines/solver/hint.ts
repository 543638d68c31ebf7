import { placeOf } from '../grid';
import type { Position } from '../position';
import type { Survey } from './count/survey';
import { chooseGuess, safestCell } from './guess/choose';
import { surveyWithinBound } from './odds';
import { findProof, type Proof } from './proof';
import { hiddenStart, readPuzzle, type Puzzle } from './puzzle';
import { explain } from './words/explain';
import { tellGuess } from './words/guess';
import { Names, percentSafe } from './words/phrases';

/** D4: far enough in to open a wide area, near enough to a corner to reach it. */
const OPENING_INSET = 3;

export interface Hint {
  readonly kind: 'safe' | 'bomb' | 'wrong-flag' | 'guess' | 'none';
  /** The cell that the headline names. */
  readonly cell?: number;
  readonly headline: string;
  /** One line of plain sentences. */
  readonly why: string;
  /** The open numbers that it rests on. They suffice alone, with the bomb total if `usesTotal`. */
  readonly clues: readonly number[];
  /** The cells that it decides, less the bombs that are flagged already. */
  readonly safe: readonly number[];
  readonly bombs: readonly number[];
  readonly usesTotal: boolean;
}

const NO_GROUNDS = { clues: [], safe: [], bombs: [], usesTotal: false } as const;
const HEADLINES = { safe: 'is safe', bomb: 'is a bomb', 'wrong-flag': 'is wrongly flagged' } as const;

/** The next thing to do, and why. Flags steer what is worth saying, and are never evidence. */
export function findHint(position: Position, flags: ReadonlySet<number>): Hint {
  const names = new Names(position);
  const puzzle = readPuzzle(position);
  const given = givenSafeCell(position, puzzle, flags);
  if (given) {
    const { cell, why } = given;
    return { ...NO_GROUNDS, ...announce(names, cell, false, flags), why, safe: [cell] };
  }

  const survey = surveyWithinBound(puzzle);
  const proof =
    findProof(puzzle, survey?.chances, ({ cell, isBomb }) => !isBomb && flags.has(cell)) ??
    findProof(puzzle, survey?.chances, ({ cell }) => !flags.has(cell));
  if (proof) return deductionHint(names, puzzle, proof, flags);
  if (survey) return guessHint(position, survey, flags);
  return noHint('Nothing simple is certain, and this position has too many possibilities to count exactly.');
}

/** The hint for when the coach has nothing to say. */
export function noHint(why: string): Hint {
  return { ...NO_GROUNDS, kind: 'none', headline: 'none.', why };
}

/** A cell that the deal promises to be safe. */
function givenSafeCell(
  position: Position,
  { hidden }: Puzzle,
  flags: ReadonlySet<number>,
): { cell: number; why: string } | undefined {
  const start = hiddenStart(position);
  if (start !== undefined)
    return { cell: start, why: 'It is the marked start, which has no bomb in or around it.' };
  if (!position.safeOpening) return undefined;

  const distance = (cell: number): number => {
    const { row, column } = placeOf(position, cell);
    return Math.abs(row - OPENING_INSET) + Math.abs(column - OPENING_INSET);
  };
  const [cell = 0] = preferUnflagged(hidden, flags).toSorted((a, b) => distance(a) - distance(b));
  return { cell, why: 'On this board the first cell that you open is never a bomb.' };
}

function announce(
  names: Names,
  cell: number,
  isBomb: boolean,
  flags: ReadonlySet<number>,
): Pick<Hint, 'kind' | 'cell' | 'headline'> {
  const kindIfSafe = flags.has(cell) ? 'wrong-flag' : 'safe';
  const kind = isBomb ? 'bomb' : kindIfSafe;
  return { kind, cell, headline: `${names.cell(cell)} ${HEADLINES[kind]}.` };
}

function deductionHint(names: Names, puzzle: Puzzle, proof: Proof, flags: ReadonlySet<number>): Hint {
  const { text, safe, bombs } = explain(names, puzzle, proof);
  return {
    ...announce(names, proof.cell, proof.isBomb, flags),
    why: text,
    clues: proof.clues.map(({ at }) => at),
    safe,
    bombs: bombs.filter((cell) => !flags.has(cell)),
    usesTotal: proof.usesTotal,
  };
}

function guessHint(position: Position, survey: Survey, flags: ReadonlySet<number>): Hint {
  const uncertain = survey.rest.hidden.filter((cell) => survey.chances[cell] !== 1);
  const guess = chooseGuess(position, survey, preferUnflagged(uncertain, flags));
  if (!guess) return noHint('Every safe cell is open.');
  const names = new Names(position);
  return {
    ...NO_GROUNDS,
    kind: 'guess',
    cell: guess.cell,
    headline: `guess ${names.cell(guess.cell)}, ${percentSafe(1 - guess.safety)}% safe.`,
    why: tellGuess(names, guess, safestCell(survey), flags),
  };
}

function preferUnflagged(cells: readonly number[], flags: ReadonlySet<number>): readonly number[] {
  const unflagged = cells.filter((cell) => !flags.has(cell));
  return unflagged.length > 0 ? unflagged : cells;
}
