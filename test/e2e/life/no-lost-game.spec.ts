import fc from 'fast-check';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS, type CommandId } from '../../../src/shared/commands';
import { test } from '../fixtures';
import { Player } from './player';

const COMMAND_IDS = (Object.keys(COMMANDS) as CommandId[]).filter(
  (id) => !['quit', 'full-screen'].includes(id),
);
const DIALOGS = COMMAND_IDS.filter((id) => COMMANDS[id].opensDialog);
const ROUTES: CommandId[] = [
  'restart',
  'new-game',
  'last-game',
  'bubbles',
  'minesweeper',
  'designer',
  'main-menu',
];

/** One thing that a player does. After it, no game may be missing. */
function step(name: string, act: (player: Player) => Promise<void>): fc.AsyncCommand<object, Player> {
  return {
    check: () => true,
    run: async (_model, player) => {
      await act(player);
      await player.expectNothingLost();
    },
    toString: () => name,
  };
}

const give = (id: CommandId) => step(id, (player) => player.give(id));
const oneOf = (ids: CommandId[]) => fc.constantFrom(...ids);

const STEPS: [weight: number, fc.Arbitrary<fc.AsyncCommand<object, Player>>][] = [
  [6, fc.constant(step('move', (player) => player.move()))],
  [3, fc.boolean().map((waits) => step(`win(${waits})`, (player) => player.finish('won', waits)))],
  [1, fc.boolean().map((waits) => step(`lose(${waits})`, (player) => player.finish('lost', waits)))],
  [4, oneOf(COMMAND_IDS).map(give)],
  [5, oneOf(ROUTES).map(give)],
  [
    4,
    fc.tuple(oneOf(DIALOGS), oneOf(DIALOGS)).map(([first, second]) =>
      step(`${second} over ${first}`, async (player) => {
        await player.give(first);
        await player.give(second);
      }),
    ),
  ],
  [6, fc.nat(30).map((index) => step(`button ${index}`, (player) => player.pressButton(index)))],
  [2, fc.constant(step('escape', (player) => player.escape()))],
  [1, fc.constant(step('second launch', (player) => player.launchAgainWithBoard()))],
  [1, fc.constantFrom('quit', 'kill').map((how) => step(how, (player) => player.relaunch(how)))],
];

const anySteps = fc.array(fc.oneof(...STEPS.map(([weight, arbitrary]) => ({ weight, arbitrary }))), {
  minLength: 50,
  maxLength: 50,
});

test('a game in which the player moved is in play or in History, and a win is recorded exactly once', async ({
  launch,
  home,
}) => {
  test.slow();
  let runs = 0;
  const property = fc.asyncProperty(anySteps, async (steps) => {
    const folder = join(home, String(runs++));
    mkdirSync(folder);
    const player = await Player.start(async () => {
      const app = await launch({ board: 7, home: folder });
      await app.cancelFileDialogs();
      return app;
    });
    await fc.asyncModelRun(() => ({ model: {}, real: player }), steps);
    await player.recordEveryWin();
    await player.leave();
  });
  // Shrinking would take a launch for each attempt, and the report names the steps anyway.
  const { SEED = '1', RUNS = '2' } = process.env;
  await fc.assert(property, { seed: Number(SEED), numRuns: Number(RUNS), endOnFailure: true });
});
