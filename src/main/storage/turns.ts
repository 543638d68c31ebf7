import { setImmediate } from 'node:timers/promises';

const SLICE_MILLISECONDS = 2;

/** Runs jobs one after the other, in the order in which they were given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Waits for the jobs that have been given so far. */
  async settled(): Promise<void> {
    await this.#last;
  }
}

/** Shared by all work, so that many short pieces in a row count as one long one. */
let sliceStart = 0;

/** Does long work in short slices, because the player's clicks pass through this thread. */
export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  for (const item of items) {
    work(item);
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
}
