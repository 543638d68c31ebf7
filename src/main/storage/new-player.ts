import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../shared/settings';
import { GAMES_FILE } from './history/game-lines';
import { SCORES_FILE } from './score-lines';

/** Whether the player has chosen no board, and has no scores and no games. */
export function isNewPlayer(folder: string, { choices }: Settings): boolean {
  const traces = [join(folder, SCORES_FILE), join(folder, 'history', GAMES_FILE)];
  return choices.length === 0 && !traces.some((path) => existsSync(path));
}
