import { join } from 'node:path';
import { appendLines } from '../append-line';
import { Queue } from '../turns';
import { INDEX_FILE, INDEX_LIMITS, writeEntry } from './index-lines';
import { Snapshot } from './snapshot';

/** Extends the index to the end of the games. That is how it learns of a new game, and also how it is rebuilt. */
export class Indexer {
  readonly #folder: string;
  readonly #runs = new Queue();
  #waitingRun: Promise<void> | undefined;
  #stopping = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** It never fails: without the index, History is only slower. */
  catchUp(): Promise<void> {
    return (this.#waitingRun ??= this.#runs.run(() => {
      this.#waitingRun = undefined;
      return this.#extend().catch(() => undefined);
    }));
  }

  /** Cuts the work short after a batch. A later `catchUp` goes on from there. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await this.#runs.settled();
    this.#stopping = false;
  }

  async #extend(): Promise<void> {
    const snapshot = await Snapshot.open(this.#folder);
    try {
      for await (const entries of snapshot.unindexed()) {
        const lines = entries.map(writeEntry).join('');
        if (lines) await appendLines(join(this.#folder, INDEX_FILE), lines, INDEX_LIMITS.fileKiB);
        if (this.#stopping) break;
      }
    } finally {
      await snapshot.close();
    }
  }
}
