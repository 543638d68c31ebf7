import type { Answer, Question, TaskTable } from './task-worker';

/** A stream hands its items over, and lets other tasks in, about this often. */
const BATCH_MILLISECONDS = 50;

/** Makes the worker that calls it answer a `TaskWorker`. A task that throws fails all that are waiting. */
export function serveTasks(tasks: TaskTable): void {
  addEventListener('message', ({ data: { id, task, inputs, streams } }: MessageEvent<Question>) => {
    const result = tasks[task]?.(...(inputs as never[]));
    if (streams) sendBatch(id, (result as Iterable<unknown>)[Symbol.iterator]());
    else send({ id, result });
  });
}

function sendBatch(id: number, source: Iterator<unknown>): void {
  const until = performance.now() + BATCH_MILLISECONDS;
  const items: unknown[] = [];
  let next = source.next();
  for (; !next.done; next = source.next()) {
    items.push(next.value);
    if (performance.now() >= until) break;
  }
  send({ id, items });
  if (next.done) send({ id, result: undefined });
  else setTimeout(() => sendBatch(id, source));
}

function send(answer: Answer): void {
  postMessage(answer);
}
