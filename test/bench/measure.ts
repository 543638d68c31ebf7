import { report } from './report';

/** Reports the first run of `work`, and the longest time for which it held up the thread. */
export async function measure(label: string, work: () => Promise<unknown>, atMost?: number) {
  const start = performance.now();
  const usage = process.cpuUsage();
  let [last, longest, done] = [start, 0, false];
  const watch = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (!done) setTimeout(watch, 1);
  };
  watch();
  await work();
  done = true;
  watch();
  report(label, performance.now() - start, 'ms', atMost ? { atMost } : undefined);
  const { user, system } = process.cpuUsage(usage);
  report('  processor time', (user + system) / 1000, 'ms');
  report('  longest hold on the thread', longest, 'ms');
}
