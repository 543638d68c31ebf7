import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { PlayerData } from '../../../../src/main/storage/player-data';
import { hardGame, writeHistory } from '../../../support/history';
import { makeTemporaryFolder, removeFolder } from '../../../support/temporary-folder';
import { launch } from './launch';

let folder;
beforeEach(() => void (folder = makeTemporaryFolder()));
afterEach(() => removeFolder(folder));
const welcome = () => launch(folder, (_, { progress }) => progress.welcome);

describe('the welcome', () => {
  it('stays open for a new player, through games and launches, until it is closed', async () => {
    await launch(folder, (data) => data.journal.keep(hardGame(1)));
    expect(await welcome()).toBe('open');
    await launch(folder, (data) => data.changeProgress({ welcome: 'closed' }));
    expect(await welcome()).toBe('closed');
  });

  it.each([
    [
      'scores',
      () => copyFileSync('test/fixtures/release-1.0/halloffame.jsonl', join(folder, 'halloffame.jsonl')),
    ],
    ['games', () => writeHistory(folder, 1)],
    [
      'a game in play',
      () => copyFileSync('test/fixtures/version-1/in-play.json', join(folder, 'in-play.json')),
    ],
    [
      'choices',
      () =>
        new PlayerData(folder).changeSettings({
          choices: [{ category: 'level', option: 'hard', first: 'custom' }],
        }),
    ],
  ])('is not opened for a player who comes with %s', async (_, prepare) => {
    await prepare();
    expect(await welcome()).toBe('unseen');
  });
});
