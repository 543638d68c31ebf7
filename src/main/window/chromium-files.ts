import { app } from 'electron';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** Keeps Chromium's caches in a subfolder, so that the data folder shows only what is the player's. */
export function placeChromiumFiles(folder: string): void {
  const standIn = join(app.getPath('temp'), `kaboom-chromium-${process.getuid?.() ?? 'user'}`);
  const usable = [join(folder, 'chromium'), standIn].find(canWriteTo);
  if (usable) app.setPath('userData', usable);
}

function canWriteTo(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
