import { spawnSync } from 'node:child_process';
import { makeTemporaryFolder, removeFolder } from '../support/temporary-folder';
import { millisecondsOf, percentile, report } from './report';

const RUNS = 9;
/** KABOOM_BENCH_RIVAL may name the `cli.js` of another build, to be run turn about with this one. */
const programs = ['out/console/cli.js', process.env.KABOOM_BENCH_RIVAL].filter(Boolean);
const home = makeTemporaryFolder();

function timeToPipe(program: string, input: string): number {
  const options = { input, env: { ...process.env, KABOOM_HOME: home }, maxBuffer: Infinity };
  return millisecondsOf(() => {
    const { status, stderr } = spawnSync(process.execPath, [program, '--board', '1'], options);
    if (status !== 0 || stderr.length > 0) throw new Error(`${program} failed: ${stderr}`);
  });
}

for (const [label, input] of [
  ['Starting and quitting', '8\n'],
  ['5000 boards, each shown by Peek', '5\n2\n'.repeat(5000)],
  ['5000 hard boards, each with a first click', `9\nj\n${'h15\n2\n'.repeat(5000)}`],
]) {
  const runs = Array.from({ length: RUNS }, () => programs.map((program) => timeToPipe(program, input)));
  const [own, rival] = programs.map((_, index) =>
    percentile(
      runs.map((run) => run[index]),
      0.5,
    ),
  );
  report(`${label}, median of ${RUNS}`, own, 'ms');
  if (rival) report('  against the other build', own / rival, '×', { atMost: 1 });
}
removeFolder(home);
