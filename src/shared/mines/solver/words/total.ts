import { countOf } from '../../../words';
import { Budget } from '../budget';
import { settle } from '../count/settle';
import { bombRange, survey, type BombRange } from '../count/survey';
import { certainClaims, denyProof, type Proof } from '../proof';
import type { Clue, Puzzle } from '../puzzle';
import { agree, sentences, type Explanation, type Names } from './phrases';

const EXPLAINING_STEPS = 2_000_000;

/** Tells a proof that needs the bomb total. Undefined if even that is beyond the bound. */
export function explainTotal(names: Names, puzzle: Puzzle, proof: Proof): Explanation | undefined {
  const budget = new Budget(EXPLAINING_STEPS);
  return budget.attempt(() => {
    const cited = { ...puzzle, constraints: proof.clues };
    const settled = settle(cited, budget);
    const chances = survey(cited, budget)?.chances;
    const denied = bombRange(denyProof(puzzle, proof), budget);
    if (!settled || !chances || !denied) return undefined;

    const { rest, bombs: found } = settled;
    const undecided = new Set(rest.hidden);
    const active = proof.clues.filter(({ cells }) => cells.some((cell) => undecided.has(cell)));
    const touched = new Set(active.flatMap(({ cells }) => cells));
    const opening = tellWhatIsLeft(puzzle.bombs, found.length);

    if (touched.has(proof.cell)) {
      const range = { fewest: denied.fewest - found.length, most: denied.most - found.length };
      const course = `${names.ifNot(proof)}, ${tellMiscount(names, active, rest.bombs, range)}`;
      return decide(sentences(opening, course, `so ${names.are([proof.cell], proof.isBomb)}`), proof, [
        proof.cell,
      ]);
    }
    // The cells that touch none of the numbers are interchangeable, so they all go the same way.
    const others = certainClaims(rest, chances)
      .map(({ cell }) => cell)
      .filter((cell) => cell !== proof.cell && !touched.has(cell));
    const cells = [proof.cell, ...others];
    const so = `so ${names.are(cells, proof.isBomb)}`;
    if (active.length === 0 && !proof.isBomb) return decide(sentences(`${opening}, ${so}`), proof, cells);
    const course = proof.isBomb
      ? tellOverflow(names, active, rest.bombs, cells)
      : `${names.clues(active)} ${agree(active, 'needs', 'need')} ${allOf(rest.bombs)}`;
    return decide(sentences(opening, `${course}, ${so}`), proof, cells);
  });
}

function decide(text: string, { isBomb }: Proof, cells: readonly number[]): Explanation {
  return { text, safe: isBomb ? [] : cells, bombs: isBomb ? cells : [] };
}

function tellWhatIsLeft(total: number, found: number): string {
  if (found === 0) return `the board has ${countOf(total, 'bomb')} in all`;
  if (found < total)
    return `the numbers pin down ${found} of the ${total} bombs, which leaves ${total - found}`;
  return `the numbers pin down ${total === 1 ? 'the only bomb' : total === 2 ? 'both bombs' : `all ${total} bombs`}`;
}

function tellMiscount(
  names: Names,
  clues: readonly Clue[],
  left: number,
  { fewest, most }: BombRange,
): string {
  if (fewest > left) return `it would take at least ${fewest} to satisfy ${names.clues(clues)}`;
  if (most < left) return `${names.clues(clues)} would leave room for only ${most}`;
  return `${names.clues(clues)} could not be met with exactly ${left}`;
}

function tellOverflow(names: Names, clues: readonly Clue[], left: number, cells: readonly number[]): string {
  const spare = `only ${countOf(cells.length, clues.length === 0 ? 'cell' : 'other cell')} ${agree(cells, 'is', 'are')} left`;
  if (clues.length === 0) return spare;
  return `${names.clues(clues)} can take no more than ${left - cells.length}, and ${spare}`;
}

function allOf(bombs: number): string {
  return bombs === 1 ? 'that one' : bombs === 2 ? 'both' : `all ${bombs}`;
}
