import { MinesScreen } from './mines/mines-screen';
import { ask, listen } from './shell/bridge';
import { Shell } from './shell/shell';

const launch = await ask('launch');

// The one place that knows every game.
const shell: Shell = new Shell(launch, {
  kaboom: () => Promise.resolve(mines),
  bubbles: () => Promise.resolve(mines),
});
const mines = new MinesScreen(shell, launch);

listen((event) => (event.type === 'open-board' ? mines.openBoard(event.board) : shell.handle(event)));
