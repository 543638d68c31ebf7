import { shell } from 'electron';
import { spawn } from 'node:child_process';
import type { Failure } from '../../shared/ipc';
import { causeOf, errorCode } from '../storage/files';

/** `xdg-open` may run for as long as the editor does. One that has lasted this long has found an editor. */
const STARTED_MILLISECONDS = 10_000;

export async function openInEditor(path: string): Promise<Failure> {
  const cause = await whyNotOpened(path);
  return cause ? `No editor could be started: ${cause}. Open the file in any text editor.` : undefined;
}

export async function openFolder(path: string): Promise<Failure> {
  const cause = await whyNotOpened(path);
  return cause ? `No file manager could be started: ${cause}. The folder is ${path}` : undefined;
}

async function whyNotOpened(path: string): Promise<string> {
  // On Linux `openPath` never settles when `xdg-open` fails.
  const cause = process.platform === 'linux' ? await xdgOpen(path) : await shell.openPath(path);
  return cause.replace(/\.$/, '');
}

/** Like `openPath`, it gives the cause of a failure, or an empty text. */
function xdgOpen(path: string): Promise<string> {
  return new Promise((resolve) => {
    // The variable keeps mailcap from choosing an editor that needs a terminal.
    spawn('xdg-open', [path], { detached: true, stdio: 'ignore', env: { ...process.env, MM_NOTTTY: '1' } })
      .on('error', (error) =>
        resolve(errorCode(error) === 'ENOENT' ? 'xdg-open is not installed' : causeOf(error)),
      )
      .on('exit', (status) => resolve(status === 0 ? '' : 'xdg-open found none for this kind of file'))
      .unref();
    setTimeout(resolve, STARTED_MILLISECONDS, '').unref();
  });
}
