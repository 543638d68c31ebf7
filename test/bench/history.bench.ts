import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeHistory } from '../support/history';
import { HARD, winningLine } from '../support/mines-play';
import { clickCells } from './click-cells';
import { percentile, report } from './report';
import { timeDialog } from './time-dialog';
import { withKaboom } from './with-kaboom';

const GAMES = 100_000;

function prepare(home: string): void {
  writeFileSync(join(home, 'preferences.ini'), '[Level]\nhard = 30x16/99');
  writeHistory(home, GAMES);
}

await withKaboom(prepare, async (app) => {
  await app.page.waitForTimeout(1000);
  // The first clicks after a launch are slow whatever History holds.
  await clickCells(app, winningLine({ ...HARD, number: 1 }, 93).cells.slice(0, -1));
  await app.command('new-game');
  await app.page.waitForFunction(() => document.title.endsWith('board 2'));
  report('History with 100,000 hard games, first opening', await timeDialog(app, 'history'), 'ms', {
    atMost: 300,
  });
  await app.page.keyboard.press('Escape');
  await app.dialog().waitFor({ state: 'detached' });

  // History is still being read for its kinds of game, in the process that input passes through.
  const delays = app.electron.evaluate(async () => {
    const histogram = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 });
    histogram.enable();
    await new Promise((resolve) => setTimeout(resolve, 1500));
    return histogram.percentile(99) / 1e6;
  });
  const samples = await clickCells(app, winningLine({ ...HARD, number: 2 }, 93).cells);
  const work = samples.map((sample) => sample.work);
  report('  a click meanwhile, 99th percentile', percentile(work, 0.99), 'ms', { atMost: 4 });
  report('  a turn of the main process meanwhile, 99th percentile', await delays, 'ms');
});
