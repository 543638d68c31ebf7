import { cpSync, existsSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PlayerData } from '../../../../src/main/storage/player-data';
import { dealStandard } from '../../../../src/shared/mines/deal';
import { fromSavedGame, toSavedGame } from '../../../../src/shared/mines/saved-game';
import { DEFAULT_SETTINGS } from '../../../../src/shared/settings';
import { BOARD_7 } from '../../../support/scores';
import { useTestHome } from '../test-home';

const home = useTestHome();
const saved = (number: number) =>
  toSavedGame({ deal: dealStandard({ ...BOARD_7, number }), moves: [], milliseconds: 0, assisted: false });

/** Runs one launch of the app's storage, from start to close. */
async function launch<Result>(use: (data: PlayerData) => Result, folder = home.folder) {
  const data = new PlayerData(folder);
  const result = await use(data);
  await data.close();
  return result;
}

describe('settings', () => {
  it('keep the last of many quick changes, and leave no other file', async () => {
    await launch((data) => ['a', 'b', 'c'].forEach((lastName) => data.changeSettings({ lastName })));
    expect(await launch((data) => data.settings)).toEqual({ ...DEFAULT_SETTINGS, lastName: 'c' });
    expect(readdirSync(home.folder)).toEqual(['settings.json']);
  });

  it.each([
    ['{"version":1,"the', 'not complete JSON'],
    ['{"version":1,"theme":"pink"}', '"theme" is missing or wrong'],
    ['{"version":2}', 'a newer Kaboom wrote it'],
  ])('are set aside, not overwritten, when they read %s', async (content, cause) => {
    home.write('settings.json', content);
    await launch(async (data) => {
      expect([data.settings, data.takeWarnings()]).toEqual([
        DEFAULT_SETTINGS,
        [expect.stringContaining(cause)],
      ]);
      await data.changeSettings({ sound: false });
    });
    expect([home.read('settings.unreadable-1.json'), existsSync(home.path('settings.json'))]).toEqual([
      content,
      true,
    ]);
  });

  it('still apply when they cannot be written, and say why', async () => {
    await launch(async (data) => {
      expect(await data.changeSettings({ theme: 'dark' })).toContain(
        'a file stands where a folder should be',
      );
      expect(data.settings.theme).toBe('dark');
    }, home.unwritable());
  });
});

describe('the offer to resume', () => {
  const offered = () => launch((data) => data.offers().map(({ board }) => board.number));
  const afterOffer = (act: (game) => unknown) =>
    launch(async (data) => {
      data.offers();
      await act(data.unfinished('kaboom'));
    });

  it('stands through launches, and through newer games that are finished', async () => {
    await afterOffer((game) => game.keep(saved(1)));
    await afterOffer((game) => game.keep(saved(2)).then(() => game.keep(undefined)));
    expect([await offered(), await offered()]).toEqual([[1], [1]]);
  });

  it('passes to a newer game that is left unfinished', async () => {
    for (const number of [1, 2]) await afterOffer((game) => game.keep(saved(number)));
    expect(await offered()).toEqual([2]);
  });

  it('ends when it is dropped', async () => {
    await afterOffer((game) => game.keep(saved(1)));
    await afterOffer((game) => game.dropOffer());
    expect(await offered()).toEqual([]);
  });

  it.each([{ moves: 'Z99' }, { layout: ['*'] }, { safeOpening: true }])(
    'is not made for a game with %j',
    async (damage) => {
      home.write(
        'unfinished-kaboom.json',
        JSON.stringify({ version: 1, playing: { ...saved(1), ...damage } }),
      );
      expect([await offered(), readdirSync(home.folder)]).toEqual([
        [],
        ['unfinished-kaboom.unreadable-1.json'],
      ]);
    },
  );
});

it('opens everything that format version 1 stored', async () => {
  cpSync('test/fixtures/version-1', home.folder, { recursive: true });
  await launch((data) => {
    const { version, ...settings } = JSON.parse(home.read('settings.json'));
    const lines = home
      .read('halloffame.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(data.settings).toMatchObject(settings);
    expect(data.hallOfFame.list('kaboom').scores.map((score) => ({ version, ...score }))).toEqual(lines);
    expect(fromSavedGame(data.offers()[0])).toMatchObject({
      deal: { board: { method: 'no-guess', number: 12 }, start: 0 },
      moves: [
        { kind: 'open', cell: 0 },
        { kind: 'flag', cell: 7 },
        { kind: 'cycle', cell: 11 },
        { kind: 'chord', cell: 2 },
        { kind: 'peek' },
        { kind: 'cheat' },
      ],
      milliseconds: 4200,
      assisted: true,
    });
    expect(data.takeWarnings()).toEqual([]);
  });
});
