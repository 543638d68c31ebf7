import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flush } from '../../src/main/storage/append-line';
import { HallOfFame } from '../../src/main/storage/hall-of-fame';
import { History } from '../../src/main/storage/history/history';
import { gameId, hardGame, writeHistory } from '../support/history';
import { manyScores, writeScores } from '../support/scores';
import { makeTemporaryFolder, removeFolder } from '../support/temporary-folder';
import { measure } from './measure';
import { report } from './report';

const GAMES = 100_000;

const home = makeTemporaryFolder();
writeScores(home, manyScores(10_000));
const hallOfFame = new HallOfFame(home);
await measure('Reading 10,000 scores', () => hallOfFame.list('kaboom'));
await measure('Reading them again', () => hallOfFame.list('kaboom'));
writeFileSync(hallOfFame.path, readFileSync('test/fixtures/bubbles/score-1.jsonl', 'utf8').repeat(10_000));
await measure('Reading 10,000 Bubbles scores', () => hallOfFame.list('bubbles'));

writeHistory(home, GAMES);
const bytes = ['games.jsonl', 'index.jsonl'].map((file) => statSync(join(home, 'history', file)).size);
report(
  'A hard game with every bomb flagged, and its index line',
  (bytes[0] + bytes[1]) / GAMES / 1000,
  'KB',
  {
    atMost: 5,
  },
);
await flush(join(home, 'history', 'games.jsonl'));
const history = new History(home);
const game = hardGame(1, 'won', gameId(GAMES));
await measure('The first page of 100,000 games', () => history.list({ filter: {}, skip: 0, count: 50 }), 100);
await measure(
  'Every summary',
  async () => {
    let count = 0;
    for await (const batch of history.summaries()) count += batch.length;
    if (count !== GAMES) throw new Error(`Only ${count} summaries were read.`);
  },
  300,
);
await measure('Every kind', () => history.kinds());
await measure('The oldest record', () => history.read(gameId(0)));
await measure('Keeping a game', () => history.keep(game));
await history.close();
removeFolder(home);
