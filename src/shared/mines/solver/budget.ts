class BudgetSpent extends Error {}

/** Bounds work in steps, so that a position gets the same answer on a fast machine and a slow one. */
export class Budget {
  #steps: number;

  constructor(steps: number) {
    this.#steps = steps;
  }

  /** Abandons the work in hand, back to the nearest `attempt`, if it cannot be paid for. */
  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new BudgetSpent();
  }

  /** The result of `work`, or undefined if the steps run out first. */
  attempt<Result>(work: () => Result): Result | undefined {
    if (this.#steps < 0) return undefined;
    try {
      return work();
    } catch (error) {
      if (error instanceof BudgetSpent) return undefined;
      throw error;
    }
  }
}
