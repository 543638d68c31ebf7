import { countOf } from '../../../words';
import { deduce, oneNumberFirst } from '../deduce';
import type { Proof } from '../proof';
import type { Puzzle } from '../puzzle';
import { explainChain } from './chain';
import { decide, sentences, type Explanation, type Names } from './phrases';
import { explainBySupposing } from './supposition';
import { explainTotal } from './total';

/** Puts a proof in the most direct words that it allows. */
export function explain(names: Names, puzzle: Puzzle, proof: Proof): Explanation {
  const explanation = proof.usesTotal
    ? explainTotal(names, puzzle, proof)
    : (explainStepwise(names, proof) ?? explainBySupposing(names, proof));
  return explanation ?? decide(tellExhaustion(names, puzzle, proof), proof);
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
