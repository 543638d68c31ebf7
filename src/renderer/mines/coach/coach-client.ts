import type { CoachTasks } from './coach-worker';
import { TaskWorker } from './task-worker';

const worker = new TaskWorker<CoachTasks>(
  () => new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' }),
);

/** Asks the solver on behalf of the game in play. Longer work has a worker of its own, so that no hint waits for it. */
export const consult: TaskWorker<CoachTasks>['run'] = (task, ...inputs) => worker.run(task, ...inputs);
