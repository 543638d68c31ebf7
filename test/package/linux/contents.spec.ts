import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { electronExecutable } from '../../support/kaboom-app';
import { linesOf, run } from '../run';
import { APP_FOLDER, DESKTOP_FILE, desktopEntry, expect, test } from './fixtures';

const PROGRAM = join(APP_FOLDER, 'kaboom');
const ASAR = join(APP_FOLDER, 'resources', 'app.asar');

test('the desktop entry is valid, is listed under Games, and has its icon in every size', () => {
  expect(run('desktop-file-validate', [DESKTOP_FILE])).toEqual({ stdout: '', stderr: '' });
  const { Name, Categories, Icon } = desktopEntry();
  expect(Name).toBe('Kaboom');
  expect(Categories.split(';')).toContain('Game');
  const icon = (folder: string, type: string) =>
    readFileSync(`/usr/share/icons/hicolor/${folder}/apps/${Icon}.${type}`);
  for (const size of [16, 32, 48, 128, 256, 512]) {
    expect(icon(`${size}x${size}`, 'png').readUInt32BE(16)).toBe(size);
  }
  expect(String(icon('scalable', 'svg'))).toContain('<svg');
});

test('its dependencies bring in every library that the program loads', () => {
  const brought = linesOf('apt-cache', ['depends', '--recurse', '--important', '--installed', 'kaboom']);
  const libraries = linesOf('ldd', [PROGRAM]).flatMap((line) => /(\S+) =>/.exec(line)?.[1] ?? []);
  const owners = linesOf('dpkg', ['--search', '*/lib*.so*']);
  const provided = owners
    .filter((line) => brought.includes(line.split(':')[0]))
    .map((line) => basename(line));
  expect(libraries).toContain('libgtk-3.so.0');
  expect(libraries.filter((library) => !provided.includes(library))).toEqual([]);
});

test('the app holds only built output', () => {
  expect(readdirSync(dirname(ASAR)).sort()).toEqual(['LICENSE', 'app.asar']);
  const paths = listPackage(ASAR, { isPack: false });
  const built = /^\/(package\.json|out(\/(main|preload|renderer)(\/[\w.-]+\.(c?js|css|html|png|svg|md))?)?)$/;
  expect(paths).toContain('/out/main/main.cjs');
  expect(paths.filter((path) => !built.test(path))).toEqual([]);
});

test('the package adds under 2 MB to the runtime', () => {
  const runtime = readdirSync(dirname(electronExecutable()), { recursive: true });
  const renamedRuntime = ['kaboom', 'LICENSE.electron.txt'];
  const added = linesOf('dpkg', ['--listfiles', 'kaboom'])
    .filter((path) => ![...runtime, ...renamedRuntime].includes(relative(APP_FOLDER, path)))
    .filter((path) => lstatSync(path).isFile());
  expect(added).toContain(ASAR);
  expect(added.reduce((bytes, path) => bytes + lstatSync(path).size, 0)).toBeLessThan(2_000_000);
});

test('the fuses keep the program from running any code but the app', async () => {
  const [off, on] = Buffer.from('01');
  expect(await getCurrentFuseWire(PROGRAM)).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  });
});
