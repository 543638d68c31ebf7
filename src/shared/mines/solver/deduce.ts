import { indexByCell, type Clue } from './puzzle';

/**
 * One step of reasoning that a person can follow: the `hungry` number can only get its bombs by filling
 * all its own cells and using up the `sated` number in the cells that they share. With just a hungry
 * number, all its cells are bombs; with just a sated one, the bombs that it has are all that it gets.
 */
export interface Step {
  readonly hungry: Clue | undefined;
  readonly sated: Clue | undefined;
  /** The hungry number's own cells that earlier steps found safe. */
  readonly knownSafe: readonly number[];
  /** The sated number's own cells that earlier steps found to be bombs. */
  readonly knownBombs: readonly number[];
  /** The hungry number's other own cells. */
  readonly bombs: readonly number[];
  /** The sated number's other own cells. */
  readonly safe: readonly number[];
  /** The step that decided each of the known cells. */
  readonly premises: ReadonlyMap<number, Step>;
  /** Every clue behind this step and its premises. */
  readonly support: ReadonlySet<Clue>;
  /** The numbers cannot be met at all, which only follows from a false supposition. */
  readonly absurd: boolean;
}

/** Orders steps by a small whole number, lowest first. */
export type Rank = (step: Step) => number;

export const fewestClues: Rank = ({ support }) => support.size;
export const oneNumberFirst: Rank = ({ hungry, sated }) => (hungry && sated ? 1 : 0);

/** Yields, in order of rank, each step that decides a new cell or is absurd. */
export function* deduce(clues: readonly Clue[], rank: Rank): Generator<Step, void> {
  const cluesAt = indexByCell(clues);
  const safeBy = new Map<number, Step>();
  const bombBy = new Map<number, Step>();
  const isNew = (cell: number): boolean => !safeBy.has(cell) && !bombBy.has(cell);
  const isNews = (step: Step): boolean => step.absurd || step.safe.some(isNew) || step.bombs.some(isNew);
  const overlapping = (clue: Clue): Clue[] =>
    [...new Set(clue.cells.flatMap(cluesAt))].filter((other) => other !== clue);

  const queues: (Step[] | undefined)[] = [];
  const consider = (hungry: Clue | undefined, sated: Clue | undefined): void => {
    const step = compare(hungry, sated, safeBy, bombBy);
    if (step && isNews(step)) (queues[rank(step)] ??= []).push(step);
  };
  const takeNext = (): Step | undefined => queues.find((queue) => queue?.length)?.shift();

  for (const clue of clues) {
    consider(clue, undefined);
    consider(undefined, clue);
    for (const other of overlapping(clue)) consider(clue, other);
  }
  for (let step = takeNext(); step; step = takeNext()) {
    if (!isNews(step)) continue;
    yield step;
    const safe = step.safe.filter(isNew);
    const bombs = step.bombs.filter(isNew);
    for (const cell of safe) safeBy.set(cell, step);
    for (const cell of bombs) bombBy.set(cell, step);
    for (const clue of new Set(safe.flatMap(cluesAt))) {
      for (const other of [undefined, ...overlapping(clue)]) consider(clue, other);
    }
    for (const clue of new Set(bombs.flatMap(cluesAt))) {
      for (const other of [undefined, ...overlapping(clue)]) consider(other, clue);
    }
  }
}

function compare(
  hungry: Clue | undefined,
  sated: Clue | undefined,
  safeBy: ReadonlyMap<number, Step>,
  bombBy: ReadonlyMap<number, Step>,
): Step | undefined {
  const [knownSafe, bombs] = splitOwnCells(hungry, sated, safeBy);
  const [knownBombs, safe] = splitOwnCells(sated, hungry, bombBy);
  const slack = bombs.length + (sated?.bombs ?? 0) - knownBombs.length - (hungry?.bombs ?? 0);
  if (slack > 0) return undefined;

  const premises = new Map<number, Step>();
  const support = new Set([hungry, sated].filter((clue) => clue !== undefined));
  for (const cell of [...knownSafe, ...knownBombs]) {
    const premise = safeBy.get(cell) ?? bombBy.get(cell);
    if (!premise) continue;
    premises.set(cell, premise);
    for (const clue of premise.support) support.add(clue);
  }
  return { hungry, sated, knownSafe, knownBombs, bombs, safe, premises, support, absurd: slack < 0 };
}

/** The cells of `clue` that `other` lacks: first those that are known, then the rest. */
function splitOwnCells(
  clue: Clue | undefined,
  other: Clue | undefined,
  known: ReadonlyMap<number, Step>,
): [number[], number[]] {
  const split: [number[], number[]] = [[], []];
  for (const cell of clue?.cells ?? []) {
    if (!other?.cells.includes(cell)) split[known.has(cell) ? 0 : 1].push(cell);
  }
  return split;
}

/** An earlier step, cut down to the cells that later ones use. */
export type Lemma = Step & { readonly usedSafe: readonly number[]; readonly usedBombs: readonly number[] };

/** The steps that `last` rests on, each after its own premises. */
export function lemmasOf(last: Step): Lemma[] {
  const used = new Map<Step, Set<number>>();
  const visit = ({ premises }: Step): void => {
    for (const [cell, premise] of premises) {
      if (!used.has(premise)) visit(premise);
      used.set(premise, (used.get(premise) ?? new Set<number>()).add(cell));
    }
  };
  visit(last);
  return [...used].map(([step, cells]) => ({
    ...step,
    usedSafe: step.safe.filter((cell) => cells.has(cell)),
    usedBombs: step.bombs.filter((cell) => cells.has(cell)),
  }));
}
