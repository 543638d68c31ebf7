import type { Failure } from '../../../shared/ipc';
import type { JudgedGame, WaitingGame } from '../../../shared/mines/statistics/requests';
import { ask } from '../../shell/bridge';
import { delay } from '../../shell/timing';
import { TaskWorker } from '../coach/task-worker';
import type { DigestTasks } from './digest-worker';

/** The rest after each game, as a multiple of the time that it took. Play must keep a core to itself. */
const RESTS = { watched: 0.25, unwatched: 3 };
const LONGEST_REST_MILLISECONDS = 3000;

const worker = new TaskWorker<DigestTasks>(
  () => new Worker(new URL('./digest-worker.ts', import.meta.url), { type: 'module' }),
);
let watcher: ((failure: Failure) => void) | undefined;
let running: Promise<void> | undefined;
let calls = 0;

/** Sees that History is being judged, newest first. It resolves when no recent game is left, and never fails. */
export function ensureJudging(): Promise<void> {
  calls++;
  return (running ??= judgeAll());
}

/** While `listener` hears of each batch, judging goes faster, and on through all of History. Undefined ends that. */
export function watchJudging(listener: typeof watcher): void {
  watcher = listener;
  if (listener) void ensureJudging();
}

async function judgeAll(): Promise<void> {
  try {
    for (;;) {
      const callsBefore = calls;
      const games = await ask('listUnjudged', watcher ? 'all' : 'recent');
      if (games.length > 0) await judgeBatch(games);
      // A call that came meanwhile may be about a game that the answer does not have yet.
      else if (calls === callsBefore) break;
    }
  } catch (error) {
    watcher?.(`Your games could not be judged: ${error instanceof Error ? error.message : String(error)}.`);
  } finally {
    worker.cancel();
    running = undefined;
  }
}

async function judgeBatch(games: readonly WaitingGame[]): Promise<void> {
  const judged: JudgedGame[] = [];
  let work = 0;
  for (const { record, ...state } of games) {
    await delay(Math.min(work * (watcher ? RESTS.watched : RESTS.unwatched), LONGEST_REST_MILLISECONDS));
    const start = performance.now();
    judged.push({ ...state, digest: record && (await worker.run('digest', record)) });
    work = performance.now() - start;
  }
  const failure = await ask('keepDigests', judged);
  watcher?.(failure);
}
