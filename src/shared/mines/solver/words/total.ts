import { countOf } from '../../../words';
import { Budget } from '../budget';
import { bombRange } from '../count/survey';
import { conclude } from '../deduce';
import { denyProof, trim, type Proof } from '../proof';
import { asClue, type Clue, type Puzzle } from '../puzzle';
import { agree, decide, sentences, type Explanation, type Names } from './phrases';

const EXPLAINING_STEPS = 1_000_000;

/** Tells a proof that needs the bomb total, as a sum that does not come out if the claim is denied. */
export function explainTotal(names: Names, puzzle: Puzzle, proof: Proof): Explanation | undefined {
  const budget = new Budget(EXPLAINING_STEPS);
  const { safe, bombs } = conclude(proof.clues);
  const undecided = (cell: number): boolean => !safe.has(cell) && !bombs.has(cell);

  // With the decided cells taken as given, the sum needs only a few of the numbers.
  const given = [...safe, ...bombs].map((cell) => asClue({ cell, isBomb: bombs.has(cell) }));
  const spare = proof.clues.filter(({ cells }) => cells.some(undecided));
  const sum = trim(puzzle, { ...proof, clues: [...given, ...spare] }, budget, spare);
  const denied = budget.attempt(() => bombRange(denyProof(puzzle, sum), budget));
  if (!denied || (denied.fewest <= puzzle.bombs && puzzle.bombs <= denied.most)) return undefined;

  const unmet = sum.clues.slice(given.length);
  const left = puzzle.bombs - bombs.size;
  const opening = tellWhatIsLeft(puzzle.bombs, bombs.size);
  const touched = new Set(unmet.flatMap(({ cells }) => cells));
  if (touched.has(proof.cell)) {
    const miscount =
      denied.fewest > puzzle.bombs
        ? `it would take at least ${countOf(denied.fewest - bombs.size, 'bomb')} to satisfy ${names.clues(unmet)}`
        : `${names.clues(unmet)} would leave room for ${onlySoMany(denied.most - bombs.size)}`;
    const conclusion = `so ${names.are([proof.cell], proof.isBomb)}`;
    return decide(sentences(opening, `${names.ifNot(proof)}, ${miscount}`, conclusion), proof);
  }

  // The cells that touch none of these numbers are interchangeable, so they all go the same way.
  const isLoose = (cell: number): boolean => undecided(cell) && !touched.has(cell);
  const cells = [...new Set([proof.cell, ...puzzle.hidden.filter(isLoose)])];
  const reason = proof.isBomb ? tellOverflow(names, unmet, left, cells) : tellNeed(names, unmet, left);
  return decide(sentences(opening, `${reason}, so ${names.are(cells, proof.isBomb)}`), proof, cells);
}

function tellNeed(names: Names, clues: readonly Clue[], left: number): string {
  if (clues.length === 0) return 'none is left over';
  return `${names.clues(clues)} ${agree(clues, 'needs', 'need')} ${allOf(left)}`;
}

function tellOverflow(names: Names, clues: readonly Clue[], left: number, cells: readonly number[]): string {
  const room = `only ${countOf(cells.length, 'cell')} can take`;
  if (clues.length === 0) return `${room} ${agree(cells, 'it', 'them')}`;
  return `${names.clues(clues)} can take no more than ${left - cells.length}, and ${room} the rest`;
}

function onlySoMany(bombs: number): string {
  return bombs === 0 ? 'none' : `only ${bombs} of them`;
}

function tellWhatIsLeft(total: number, found: number): string {
  if (found === 0) return `the board has ${countOf(total, 'bomb')} in all`;
  if (found < total)
    return `the numbers pin down ${found} of the ${total} bombs, which leaves ${total - found}`;
  return `the numbers pin down ${total === 1 ? 'the only bomb' : `${allOf(total)} bombs`}`;
}

function allOf(bombs: number): string {
  if (bombs === 1) return 'it';
  return bombs === 2 ? 'both' : `all ${bombs}`;
}
