import { countOf } from '../../../words';
import { deduce, oneNumberFirst } from '../deduce';
import type { Proof } from '../proof';
import type { Puzzle } from '../puzzle';
import { explainChain } from './chain';
import { sentences, type Explanation, type Names } from './phrases';
import { tellSupposition } from './supposition';
import { explainTotal } from './total';

/** Puts a proof in the most direct words that it allows. */
export function explain(names: Names, puzzle: Puzzle, proof: Proof): Explanation {
  const direct = proof.usesTotal ? explainTotal(names, puzzle, proof) : explainStepwise(names, proof);
  if (direct) return direct;
  const supposition = proof.usesTotal ? undefined : tellSupposition(names, proof);
  return {
    text: supposition ?? tellExhaustion(names, puzzle, proof),
    safe: proof.isBomb ? [] : [proof.cell],
    bombs: proof.isBomb ? [proof.cell] : [],
  };
}

function explainStepwise(names: Names, proof: Proof): Explanation | undefined {
  for (const step of deduce(proof.clues, oneNumberFirst)) {
    if ((proof.isBomb ? step.bombs : step.safe).includes(proof.cell)) return explainChain(names, step, proof);
  }
  return undefined;
}

function tellExhaustion(names: Names, puzzle: Puzzle, proof: Proof): string {
  const bombs = proof.usesTotal ? `the board's ${countOf(puzzle.bombs, 'bomb')}` : 'bombs';
  const outcome = proof.isBomb
    ? `puts one in ${names.cell(proof.cell)}`
    : `leaves ${names.cell(proof.cell)} clear`;
  return sentences(`every way of placing ${bombs} that fits ${names.clues(proof.clues)} ${outcome}`);
}
