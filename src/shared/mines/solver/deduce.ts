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

/** Orders steps by a small whole number, lowest first. A step of two numbers never ranks 0. */
export type Rank = (step: Step) => number;

export const fewestClues: Rank = ({ support }) => support.size - 1;
export const oneNumberFirst: Rank = ({ hungry, sated }) => (hungry && sated ? 1 : 0);

/** Yields, in order of rank, each step that decides a new cell or is absurd. */
export function* deduce(clues: readonly Clue[], rank: Rank): Generator<Step, void> {
  const cluesTouching = indexByCell(clues);
  const safeBy = new Map<number, Step>();
  const bombBy = new Map<number, Step>();
  const isNew = (cell: number): boolean => !safeBy.has(cell) && !bombBy.has(cell);
  const queues: (Step[] | undefined)[] = [];
  const takeNext = (): Step | undefined => queues.find((queue) => queue?.length)?.shift();

  const consider = (hungry: Clue | undefined, sated: Clue | undefined): void => {
    const step = compare(hungry, sated, safeBy, bombBy);
    if (step) (queues[rank(step)] ??= []).push(step);
  };
  // Comparing pairs is most of the work, so it waits until ranks 0 and 1, which no pair beats, run out.
  const uncompared = new Set<Clue>();
  const review = (clue: Clue): void => {
    consider(clue, undefined);
    consider(undefined, clue);
    uncompared.add(clue);
  };
  const comparePairs = (): void => {
    for (const clue of uncompared) {
      uncompared.delete(clue);
      if (!clue.cells.some(isNew)) continue;
      for (const other of cluesTouching(clue.cells)) {
        if (other === clue || (uncompared.has(other) && other.cells.some(isNew))) continue;
        consider(clue, other);
        consider(other, clue);
      }
    }
  };

  clues.forEach(review);
  for (;;) {
    if (!queues[0]?.length && !queues[1]?.length) comparePairs();
    const step = takeNext();
    if (!step) return;
    const safe = step.safe.filter(isNew);
    const bombs = step.bombs.filter(isNew);
    if (step.absurd || safe.length + bombs.length > 0) yield step;
    for (const cell of safe) safeBy.set(cell, step);
    for (const cell of bombs) bombBy.set(cell, step);
    cluesTouching([...safe, ...bombs]).forEach(review);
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
  const isNews = bombs.some((cell) => !bombBy.has(cell)) || safe.some((cell) => !safeBy.has(cell));
  if (slack > 0 || (slack === 0 && !isNews)) return undefined;

  const premises = new Map<number, Step>();
  const support = new Set(cluesOf({ hungry, sated }));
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

/** All that follows from some clues step by step. */
export function conclude(clues: readonly Clue[]): {
  safe: Set<number>;
  bombs: Set<number>;
  support: Set<Clue>;
} {
  const found = { safe: new Set<number>(), bombs: new Set<number>(), support: new Set<Clue>() };
  for (const step of deduce(clues, fewestClues)) {
    for (const cell of step.safe) found.safe.add(cell);
    for (const cell of step.bombs) found.bombs.add(cell);
    for (const clue of cluesOf(step)) found.support.add(clue);
  }
  return found;
}

export function cluesOf({ hungry, sated }: Pick<Step, 'hungry' | 'sated'>): Clue[] {
  return [hungry, sated].filter((clue) => clue !== undefined);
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
