import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The record of the game in play, as it is on disk now. */
export function savedGame(home: string, game = 'kaboom') {
  const path = join(home, 'in-play.json');
  const { games = [] } = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  return games.find(({ role, record }) => role === 'playing' && record.game === game)?.record;
}
