import { difficultyOf } from '../patterns';
import type { Quota, Reading } from '../proof';
import type { Clue, Puzzle } from '../puzzle';
import { claimsOf, givensOf, stepsOf, type Deduction } from './deduction';

/** A pattern of two numbers is as much work as this many steps of one. */
const COMPARING_EFFORT = 5;
/** Small enough only to choose between deductions of one pattern. */
const DETAIL_EFFORT = 0.01;

/** A deduction, with the ones that it builds on and the effort of following them all. */
export interface Finding extends Deduction {
  readonly premises: readonly Finding[];
  readonly effort: number;
}

/** The cells that a line of reasoning has decided so far, and how. */
export class Knowledge {
  readonly #start: ReadonlyMap<number, Reading>;
  readonly #total: Quota;
  readonly #decided = new Map<number, { isBomb: boolean; finding: Finding }>();
  #readings: readonly Reading[];

  constructor(readings: readonly Reading[], total: Quota) {
    this.#start = new Map(readings.map((reading) => [reading.at, reading]));
    this.#total = total;
    this.#readings = readings;
  }

  static of({ constraints, hidden, bombs }: Puzzle<Clue>, knownBombs: ReadonlySet<number>): Knowledge {
    const quota = (cells: readonly number[], needs: number): Quota =>
      takeOff({ cells, needs, knownBombs: [], knownSafe: [] }, (cell) => knownBombs.has(cell) || undefined);
    const readings = constraints
      .filter(({ cells }) => cells.some((cell) => !knownBombs.has(cell)))
      .map(({ at, cells, bombs: value }) => ({ at, value, ...quota(cells, value) }));
    return new Knowledge(readings, quota(hidden, bombs));
  }

  /** The numbers that are not finished with. */
  get readings(): readonly Reading[] {
    return this.#readings;
  }

  get total(): Quota {
    return takeOff(this.#total, (cell) => this.isBomb(cell));
  }

  /** Undefined for a cell that no finding decides. */
  isBomb(cell: number): boolean | undefined {
    return this.#decided.get(cell)?.isBomb;
  }

  /** A number with only the bombs that were found taken off, or only the safe cells. */
  readWithOnly(reading: Reading, isBomb: boolean): Reading {
    const start = this.#start.get(reading.at) ?? reading;
    return takeOff(start, (cell) => (this.isBomb(cell) === isBomb ? isBomb : undefined));
  }

  weigh(deduction: Deduction): Finding {
    const givens = stepsOf(deduction).flatMap(givensOf);
    const premises = [...new Set(givens.flatMap((cell) => this.#decided.get(cell)?.finding ?? []))];
    const effort = premises.reduce((sum, premise) => sum + premise.effort, ownEffort(deduction));
    return { ...deduction, premises, effort };
  }

  /** A cell that several findings decide is credited to the easiest, and then to the one that decides most. */
  learn(findings: readonly Finding[]): void {
    const reach = ({ last }: Finding): number => last.safe.length + last.bombs.length;
    for (const finding of findings.toSorted((a, b) => a.effort - b.effort || reach(b) - reach(a))) {
      for (const { cell, isBomb } of claimsOf(finding.last)) {
        if (!this.#decided.has(cell)) this.#decided.set(cell, { isBomb, finding });
      }
    }
    this.#readings = this.#readings
      .map((reading) => takeOff(reading, (cell) => this.isBomb(cell)))
      .filter(({ cells, needs }) => cells.length > 0 || needs !== 0);
  }
}

function takeOff<Kind extends Quota>(quota: Kind, isBomb: (cell: number) => boolean | undefined): Kind {
  const cells = quota.cells.filter((cell) => isBomb(cell) === undefined);
  if (cells.length === quota.cells.length) return quota;
  const bombs = quota.cells.filter((cell) => isBomb(cell));
  const knownSafe = [...quota.knownSafe, ...quota.cells.filter((cell) => isBomb(cell) === false)];
  const knownBombs = [...quota.knownBombs, ...bombs];
  return { ...quota, cells, needs: quota.needs - bombs.length, knownBombs, knownSafe };
}

function ownEffort(deduction: Deduction): number {
  const difficulty = difficultyOf(deduction.pattern.id);
  if (difficulty === 0) return 1;
  // "At least one" is the hardest kind of group to see, so each counts like a further step.
  const details = stepsOf(deduction).flatMap((step) => [
    step,
    ...step.groups.filter(({ bound }) => bound === 'at-least'),
  ]);
  return COMPARING_EFFORT + difficulty + DETAIL_EFFORT * details.length;
}
