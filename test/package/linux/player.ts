import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { makeTemporaryFolder, removeFolder } from '../../support/temporary-folder';
import { run } from '../run';

/** A new, ordinary user of this machine. */
export class Player {
  readonly #name = `kaboom-test-${process.pid}`;
  readonly #homes = makeTemporaryFolder();
  readonly home = join(this.#homes, this.#name);
  readonly dataFolder = join(this.home, '.config', 'kaboom');
  readonly ids: { readonly uid: number; readonly gid: number };
  /** What a login gives, and nothing of the runner's. */
  readonly env = { HOME: this.home, USER: this.#name, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' };

  constructor() {
    chmodSync(this.#homes, 0o755);
    run('useradd', ['--create-home', '--home-dir', this.home, '--user-group', this.#name]);
    const id = (flag: string): number => Number(run('id', [flag, this.#name]).stdout);
    this.ids = { uid: id('--user'), gid: id('--group') };
  }

  remove(): void {
    // Chromium's helper processes can outlive the app by a moment.
    run('userdel', ['--force', this.#name]);
    removeFolder(this.#homes);
  }
}
