import type { Size } from '../../grid';
import { Budget } from '../budget';
import { survey, type Survey } from '../count/survey';
import { markLoose } from './loose';
import { cellsOf, findTraps, spring, type Trap } from './traps';

const LOOMING_STEPS = 500_000;

interface Looming {
  readonly trap: Trap;
  /** The chance that the trap is a 50/50. */
  readonly chance: number;
  /** The chance of a bomb in any other cell if it is. */
  readonly riskIfSprung: (cell: number) => number;
}

/**
 * For each cell, the factor by which it is better than its safety says, given the 50/50s that may yet form.
 * Half the layouts with a 50/50 are lost whatever is played, so dying in one of those costs half as much.
 */
export function weighLooming(size: Size, now: Survey): (cell: number) => number {
  const budget = new Budget(LOOMING_STEPS);
  const loose = markLoose(now);
  // Away from all numbers, traps of one kind differ only in where they are, so one count serves them all.
  const looseKinds = new Map<string, Looming | undefined>();
  const assess = (trap: Trap): Looming | undefined => {
    if (!cellsOf(trap).every((cell) => loose[cell])) return count(trap, now, budget);
    const kind = `${trap.cells.length} ${trap.witnesses.length}`;
    if (!looseKinds.has(kind)) looseKinds.set(kind, count(trap, now, budget));
    const model = looseKinds.get(kind);
    return model && moveTo(trap, model);
  };
  const looming: Looming[] = [];
  budget.attempt(() => {
    for (const trap of findTraps(size, now)) {
      const assessed = assess(trap);
      if (assessed) looming.push(assessed);
    }
  });

  return (cell) => {
    const safety = 1 - (now.chances[cell] ?? 0);
    let factor = 1;
    for (const { trap, chance, riskIfSprung } of looming) {
      const chanceIfSafe = trap.cells.includes(cell) ? 0 : (chance * (1 - riskIfSprung(cell))) / safety;
      factor *= (1 - chanceIfSafe / 2) / (1 - chance / 2);
    }
    return factor;
  };
}

function count(trap: Trap, now: Survey, budget: Budget): Looming | undefined {
  const sprung = survey({ ...now.rest, constraints: [...now.rest.constraints, ...spring(trap)] }, budget);
  if (!sprung) return undefined;
  const chance = Math.exp(sprung.logLayouts - now.logLayouts);
  return { trap, chance, riskIfSprung: (cell) => sprung.chances[cell] ?? 0 };
}

function moveTo(trap: Trap, model: Looming): Looming {
  const vacated = cellsOf(model.trap);
  const bystander = cellsOf(trap).find((cell) => !vacated.includes(cell));
  const riskIfSprung = (cell: number): number =>
    trap.witnesses.includes(cell)
      ? 1
      : model.riskIfSprung(vacated.includes(cell) ? (bystander ?? cell) : cell);
  return { trap, chance: model.chance, riskIfSprung };
}
