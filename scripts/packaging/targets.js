import { build } from 'electron-builder';
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, step } from '../lib/processes.js';
import { ensurePrograms } from '../lib/system-packages.js';
import { writeDeb } from './deb.js';
import { DEB_FILE, TARBALL_FILE } from './manifest.js';

/** The Windows or macOS installer, for which electron-builder downloads the runtime and its own tools. */
export function packageWithInstaller() {
  return build({ projectDir: root, publish: 'never' });
}

/** The .deb and the .tar.gz. Neither needs a download. */
export async function packageForLinux(runtime) {
  ensurePrograms({ 'dpkg-deb': 'dpkg', tar: 'tar' });
  const appFolder = await layOutApp(runtime);
  writeDeb(appFolder, DEB_FILE);
  writeTarball(appFolder, TARBALL_FILE);
  return [DEB_FILE, TARBALL_FILE];
}

async function layOutApp({ folder, version }) {
  let appFolder;
  await build({
    projectDir: root,
    publish: 'never',
    config: {
      electronDist: folder,
      electronVersion: version,
      afterPack({ appOutDir }) {
        appFolder = appOutDir;
        // electron-builder takes Electron's demo app out of its own downloads only.
        rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true });
      },
    },
  });
  return appFolder;
}

function writeTarball(appFolder, file) {
  const rename = `--transform=s|^\\.|${basename(file, '.tar.gz')}|S`;
  step('tar', [
    '-czf',
    file,
    '--owner=root',
    '--group=root',
    '--mode=u=rwX,go=rX',
    rename,
    '-C',
    appFolder,
    '.',
  ]);
}
