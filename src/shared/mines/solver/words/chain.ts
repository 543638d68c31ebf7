import { cluesOf, lemmasOf, type Lemma, type Step } from '../deduce';
import type { Claim, Clue } from '../puzzle';
import { agree, inWords, list, sentences, spelled, type Explanation, type Names } from './phrases';

/** In characters. A longer chain has its earlier steps summed up. */
const LONGEST_TELLING = 300;

/** Tells a chain of steps whose `last` decides the claim. */
export function explainChain(names: Names, last: Step, { isBomb }: Claim): Explanation {
  const lemmas = lemmasOf(last);
  const safe = isBomb ? [] : last.safe;
  const bombs = isBomb ? last.bombs : [];
  const ending = tellStep(names, last, safe, bombs);
  const whole = sentences(...tellLemmas(names, lemmas), ...ending);
  const isShort = whole.length <= LONGEST_TELLING || lemmas.length === 0;
  const text = isShort ? whole : sentences(sumUp(names, lemmas, last.knownSafe, last.knownBombs), ...ending);
  const told = isShort ? lemmas : [{ usedSafe: last.knownSafe, usedBombs: last.knownBombs }];
  return {
    text,
    safe: [...safe, ...told.flatMap(({ usedSafe }) => usedSafe)],
    bombs: [...bombs, ...told.flatMap(({ usedBombs }) => usedBombs)],
  };
}

/** Says what some earlier steps come to, and which numbers to look at, but not how. */
export function sumUp(
  names: Names,
  steps: readonly Step[],
  safe: readonly number[],
  bombs: readonly number[],
): string {
  const clues = [...new Set(steps.flatMap(({ support }) => [...support]))];
  return `${names.clues(clues)} ${agree(clues, 'shows', 'show')} that ${findings(names, safe, bombs)}`;
}

function findings(names: Names, safe: readonly number[], bombs: readonly number[]): string {
  return list([
    ...(bombs.length > 0 ? [names.are(bombs, true)] : []),
    ...(safe.length > 0 ? [names.are(safe, false)] : []),
  ]);
}

/** Numbers that simply have no cell to spare are many and alike, so they share a sentence. */
function tellLemmas(names: Names, lemmas: readonly Lemma[]): string[] {
  const tell = (lemma: Lemma): string[] => tellStep(names, lemma, lemma.usedSafe, lemma.usedBombs);
  const plain = lemmas.filter(({ sated, premises }) => !sated && premises.size === 0);
  if (plain.length < 2) return lemmas.flatMap(tell);
  const counts = plain
    .flatMap(cluesOf)
    .map((clue, index) =>
      index === 0 ? noCellToSpare(names, clue, []) : `${names.clue(clue)} only ${inWords(clue.bombs)}`,
    );
  const bombs = plain.flatMap(({ usedBombs }) => usedBombs);
  return [
    `${list(counts)}, so ${names.are(bombs, true)}`,
    ...lemmas.filter((lemma) => !plain.includes(lemma)).flatMap(tell),
  ];
}

/** The clauses that lead from a step's premises to those of its cells that matter here. */
function tellStep(names: Names, step: Step, safe: readonly number[], bombs: readonly number[]): string[] {
  const { hungry, sated, knownSafe, knownBombs } = step;
  const so = `so ${findings(names, safe, bombs)}`;
  if (hungry && sated) return tellPair(names, { ...step, hungry, sated }, safe, bombs);
  if (hungry) return [`${noCellToSpare(names, hungry, knownSafe)}, ${so}`];
  return sated ? [`${hasItsBombs(names, sated, knownBombs)}, ${so}`] : [];
}

function noCellToSpare(names: Names, clue: Clue, knownSafe: readonly number[]): string {
  if (knownSafe.length === 0)
    return `${names.clue(clue)} touches only ${spelled(clue.bombs, 'unopened cell')}`;
  return `${without(names, knownSafe)}${names.clue(clue)} has only ${spelled(clue.bombs, 'cell')} left`;
}

function hasItsBombs(names: Names, clue: Clue, knownBombs: readonly number[]): string {
  if (clue.bombs === 0) return `${names.clue(clue)} touches no bombs`;
  return `${names.clue(clue)} already has ${itsBombs(clue)} in ${names.cells(knownBombs)}`;
}

type Pair = Step & { readonly hungry: Clue; readonly sated: Clue };

/** A pair is told from the side of what it is wanted for: the safe cells, or the bombs. */
function tellPair(names: Names, pair: Pair, safe: readonly number[], bombs: readonly number[]): string[] {
  const { hungry, sated, knownSafe } = pair;
  const shared = hungry.cells.filter((cell) => sated.cells.includes(cell));
  const touch = tellTouch(names, pair, shared);
  const soSafe = `so ${names.are(safe, false)}`;
  if (bombs.length === 0) return [whereItsBombsAre(names, pair, shared), `${touch}, ${soSafe}`];

  const allowed = spelled(hungry.bombs - pair.bombs.length, 'bomb');
  return [
    `${names.clue(hungry)} can get only ${allowed} from ${names.cells(shared)}, as ${touch}`,
    `${without(names, knownSafe)}it has just ${spelled(pair.bombs.length, 'other cell')}, so ${names.are(bombs, true)}`,
    ...(safe.length > 0 ? [`it also uses up ${names.clue(sated)}, ${soSafe}`] : []),
  ];
}

function whereItsBombsAre(
  names: Names,
  { hungry, knownSafe, bombs }: Pair,
  shared: readonly number[],
): string {
  const needed = hungry.bombs - bombs.length;
  const place = needed === 1 ? `in ${names.cells(shared, 'or')}` : `among ${names.cells(shared)}`;
  const given = without(names, knownSafe);
  if (bombs.length === 0) return `${given}${names.clue(hungry)} has ${itsBombs(hungry)} ${place}`;
  const filled = `even if ${names.are(bombs, true)}`;
  return `${given}${given && 'and '}${filled}, ${names.clue(hungry)} needs ${inWords(needed)} more ${place}`;
}

function tellTouch(names: Names, { sated, knownBombs }: Pair, shared: readonly number[]): string {
  const touch = `${shared.length === 2 ? 'both' : `all ${inWords(shared.length)}`} touch ${names.clue(sated)}`;
  if (knownBombs.length === 0) return touch;
  return `${touch}, which already has ${agree(knownBombs, 'a bomb', 'bombs')} in ${names.cells(knownBombs)}`;
}

function without(names: Names, safe: readonly number[]): string {
  return safe.length === 0 ? '' : `with ${names.cells(safe)} ruled out, `;
}

function itsBombs({ bombs }: Clue): string {
  return bombs === 1 ? 'its bomb' : `its ${inWords(bombs)} bombs`;
}
