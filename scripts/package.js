import { join } from 'node:path';
import { electronRuntime } from './lib/electron-runtime.js';
import { main, root } from './lib/processes.js';
import { build, ensurePackages } from './lib/project.js';

await main(async () => {
  ensurePackages();
  build();
  // These load npm packages, which a fresh clone has only now.
  const { writeIcons } = await import('./packaging/icons.js');
  const { packageForLinux, packageWithInstaller } = await import('./packaging/targets.js');
  writeIcons(join(root, '.cache', 'icons'));
  if (process.platform !== 'linux') return report(await packageWithInstaller());

  const runtime = electronRuntime();
  report(await packageForLinux(runtime));
  if (runtime.source !== 'official') {
    console.warn(
      `Do not publish these: they hold the ${runtime.source} runtime, Electron ${runtime.version} from ` +
        `${runtime.folder}, and not the official download.`,
    );
  }
});

function report(files) {
  for (const file of files) console.log(`Built ${file}`);
}
