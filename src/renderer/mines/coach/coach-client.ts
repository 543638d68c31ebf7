import type { Question, TaskName, Tasks } from './coach-worker';

let worker: Worker | undefined;
/** The worker answers in the order in which it is asked. */
const waiting: { resolve: (answer: unknown) => void; reject: (error: Error) => void }[] = [];

/** Runs the solver off the window's thread. The worker starts with the first question, and again after a failure. */
export function consult<Name extends TaskName>(
  task: Name,
  ...inputs: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  worker ??= startWorker();
  worker.postMessage({ task, inputs } satisfies Question<Name>);
  const answer = new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  return answer as Promise<ReturnType<Tasks[Name]>>;
}

function startWorker(): Worker {
  const started = new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }) => waiting.shift()?.resolve(data));
  started.addEventListener('error', (event) => {
    event.preventDefault();
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Error(event.message || 'it could not be started'));
  });
  return started;
}
