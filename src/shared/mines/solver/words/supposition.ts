import { cluesOf, deduce, lemmasOf, oneNumberFirst, type Lemma, type Step } from '../deduce';
import type { Proof } from '../proof';
import { denial, type Clue } from '../puzzle';
import { sumUp } from './chain';
import { agree, decide, list, sentences, type Explanation, type Names } from './phrases';

const MOST_CONSEQUENCES = 4;

/** Supposes the opposite and follows it to a number that cannot be met, if it leads to one. */
export function explainBySupposing(names: Names, proof: Proof): Explanation | undefined {
  const supposed = denial(proof);
  const absurdity = firstAbsurdity([supposed, ...proof.clues]);
  if (!absurdity) return undefined;

  const lemmas = lemmasOf(absurdity);
  const facts = lemmas.filter(({ support }) => !support.has(supposed));
  const consequences = lemmas.filter(({ support }) => support.has(supposed) && support.size > 1);
  const failure = tellFailure(names, absurdity);
  const conclusion = `so ${names.are([proof.cell], proof.isBomb)}`;
  const course =
    consequences.length > MOST_CONSEQUENCES
      ? `${names.clues([...new Set(consequences.flatMap(cluesOf))])} would force one cell after another, until ${failure}`
      : [...consequences.map((lemma) => tellConsequence(names, lemma)), failure].join('; then ');
  const safe = facts.flatMap(({ usedSafe }) => usedSafe);
  const bombs = facts.flatMap(({ usedBombs }) => usedBombs);
  const given = facts.length > 0 ? [sumUp(names, facts, safe, bombs)] : [];
  return decide(sentences(...given, `${names.ifNot(proof)}, ${course}`, conclusion), proof);
}

function firstAbsurdity(clues: readonly Clue[]): Step | undefined {
  for (const step of deduce(clues, oneNumberFirst)) if (step.absurd) return step;
  return undefined;
}

function tellConsequence(names: Names, lemma: Lemma): string {
  const { usedSafe, usedBombs } = lemma;
  const effects = list([
    ...(usedBombs.length > 0
      ? [`need ${agree(usedBombs, 'a bomb', 'bombs')} in ${names.cells(usedBombs)}`]
      : []),
    ...(usedSafe.length > 0 ? [`rule out ${names.cells(usedSafe)}`] : []),
  ]);
  return `${names.clues(cluesOf(lemma))} would ${effects}`;
}

function tellFailure(names: Names, step: Step): string {
  const { hungry, sated } = step;
  if (hungry && sated)
    return `${names.clue(hungry)} could not be met without giving ${names.clue(sated)} too many`;
  return `${names.clues(cluesOf(step))} would have too ${hungry ? 'few' : 'many'} bombs`;
}
