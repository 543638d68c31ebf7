import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../../scripts/lib/processes.js';
import { linesOf, run } from '../run';

/** The ways to hand Kaboom to npm. Each makes its source in `folder`, and gives what follows `npm install`. */
export const SOURCES: Record<string, (folder: string) => string> = {
  'the npm pack tarball'(folder) {
    const printed = linesOf('npm', ['pack', '--pack-destination', folder], { cwd: root });
    return join(folder, printed[printed.length - 1]);
  },

  /** A repository of the files as they are now, so that changes are tested before they are committed. */
  'a git URL'(folder) {
    const repository = join(folder, 'kaboom.git');
    const author = ['-c', 'user.name=Kaboom', '-c', 'user.email=kaboom@example.invalid'];
    const git = (...args: string[]) =>
      run('git', [...author, '--git-dir', repository, '--work-tree', root, ...args], { cwd: root });
    run('git', ['init', '--bare', repository]);
    git('add', '--all');
    git('commit', '--no-gpg-sign', '--message', 'Snapshot');
    return `git+${pathToFileURL(repository)}`;
  },
};
