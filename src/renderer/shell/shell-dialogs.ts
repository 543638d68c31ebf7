import type { CommandId } from '../../shared/commands';
import { ask } from './bridge';
import type { Screen, Shell } from './contract';
import type { ModalDialog } from './dialogs/modal-dialog';
import type { Entrant } from './scores/hall-of-fame-dialog';

interface Context {
  readonly shell: Shell;
  readonly screen: Screen;
  readonly version: string;
}

/** The dialog that a command opens whichever game is in front, if it opens one. None is loaded before it is wanted. */
export async function shellDialog(
  id: CommandId,
  { shell, screen, version }: Context,
): Promise<ModalDialog | undefined> {
  switch (id) {
    case 'main-menu':
      return new (await import('./dialogs/main-menu-dialog')).MainMenuDialog(shell, screen);
    case 'scores':
      return openScores(screen);
    case 'history':
      return (await import('./history/history-dialog')).openHistory(shell);
    case 'how-to-play':
      return new (await import('./dialogs/help-dialogs')).HowToPlayDialog(
        screen.renderHelp(),
        shell.platform,
      );
    case 'about':
      return (await import('./dialogs/help-dialogs')).aboutDialog(version);
    default:
      return undefined;
  }
}

export async function openScores(screen: Screen, entrant?: Entrant): Promise<ModalDialog> {
  const [{ HallOfFameDialog }, scores] = await Promise.all([
    import('./scores/hall-of-fame-dialog'),
    ask('listScores', screen.game),
  ]);
  return new HallOfFameDialog(screen.scoreTable(), scores, entrant);
}
