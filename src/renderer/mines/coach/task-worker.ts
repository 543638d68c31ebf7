/** Functions that a worker offers by name. Their inputs and results must survive being cloned. */
export type TaskTable = Record<string, (...inputs: never[]) => unknown>;

export interface Question {
  readonly id: number;
  readonly task: string;
  readonly inputs: unknown[];
  readonly streams: boolean;
}

export type Answer = { readonly id: number } & ({ readonly items: unknown[] } | { readonly result: unknown });

type ItemOf<Result> = Result extends Iterable<infer Item> ? Item : never;

interface Waiting {
  readonly take: ((items: never[]) => void) | undefined;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** What the promise of a task is rejected with when `cancel` ends it. */
export class Cancelled extends Error {}

/** Runs tasks off the window's thread, in a worker that calls `serveTasks`. One worker never delays another. */
export class TaskWorker<Tasks extends TaskTable> {
  readonly #create: () => Worker;
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | undefined;
  #nextId = 0;

  /** The worker is created for the first task, and again after a failure or `cancel`. */
  constructor(create: () => Worker) {
    this.#create = create;
  }

  run<Name extends keyof Tasks & string>(
    task: Name,
    ...inputs: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    return this.#ask(task, inputs, undefined) as Promise<ReturnType<Tasks[Name]>>;
  }

  /** For a generator: `take` gets what it yields, a batch at a time. Other tasks run between the batches. */
  async stream<Name extends keyof Tasks & string>(
    task: Name,
    take: (items: ItemOf<ReturnType<Tasks[Name]>>[]) => void,
    ...inputs: Parameters<Tasks[Name]>
  ): Promise<void> {
    await this.#ask(task, inputs, take);
  }

  /** Ends every task at once, and frees the worker's memory. */
  cancel(): void {
    this.#stop(new Cancelled('it was cancelled'));
  }

  #ask(task: string, inputs: unknown[], take: Waiting['take']): Promise<unknown> {
    const id = this.#nextId++;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, task, inputs, streams: take !== undefined } satisfies Question);
    return new Promise((resolve, reject) => this.#waiting.set(id, { take, resolve, reject }));
  }

  #start(): Worker {
    const worker = this.#create();
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      const waiting = this.#waiting.get(data.id);
      if ('items' in data) return waiting?.take?.(data.items as never[]);
      this.#waiting.delete(data.id);
      waiting?.resolve(data.result);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#stop(new Error(event.message || 'it could not be started'));
    });
    return worker;
  }

  #stop(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const waiting of this.#waiting.values()) waiting.reject(reason);
    this.#waiting.clear();
  }
}
