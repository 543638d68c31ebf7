import type { Budget } from '../budget';
import { indexByCell, linkedTo } from '../puzzle';
import { cut, type Fact, type Part } from './facts';

interface Packing {
  readonly parts: readonly Part[];
  readonly least: number;
  /** How much there is to follow: numbers, and cells cut off. */
  readonly length: number;
}

const EMPTY: Packing = { parts: [], least: 0, length: 0 };

/**
 * Separate parts of the facts that together count as many cells as can be. The facts are swept in order, and
 * of the packings that leave the same cells free for the later facts, only the best is kept.
 */
export function pack(facts: readonly Fact[], budget: Budget): readonly Part[] {
  const ordered = sweepOrder(facts);
  const lastUse = new Map(ordered.flatMap(({ cells }, index) => cells.map((cell) => [cell, index])));
  let packings = new Map([['', { taken: [] as number[], packing: EMPTY }]]);

  ordered.forEach((fact, index) => {
    budget.spend(packings.size);
    const before = packings.values();
    packings = new Map();
    const offer = (cells: readonly number[], packing: Packing): void => {
      const taken = cells.filter((cell) => lastUse.get(cell) !== index).sort((a, b) => a - b);
      const rival = packings.get(taken.join())?.packing;
      if (!rival || isBetter(packing, rival)) packings.set(taken.join(), { taken, packing });
    };
    for (const { taken, packing } of before) {
      offer(taken, packing);
      const part = cut(fact, (cell) => !taken.includes(cell));
      if (part.least > 0) offer([...taken, ...part.cells], extend(packing, part));
    }
  });
  return packings.get('')?.packing.parts ?? [];
}

function extend({ parts, least, length }: Packing, part: Part): Packing {
  const added = part.fact.support.length + part.fact.least - part.least;
  return { parts: [...parts, part], least: least + part.least, length: length + added };
}

function isBetter(a: Packing, b: Packing): boolean {
  return a.least > b.least || (a.least === b.least && a.length < b.length);
}

/** Facts that share cells come close together, which keeps the packings few. */
function sweepOrder(facts: readonly Fact[]): Fact[] {
  const touching = indexByCell(facts);
  const ordered = new Set<Fact>();
  for (const fact of facts) {
    if (!ordered.has(fact)) for (const linked of linkedTo(touching, fact.cells)) ordered.add(linked);
  }
  return [...ordered];
}
