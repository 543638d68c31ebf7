import { expect, test } from '@playwright/test';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { electronRuntime } from '../../scripts/lib/electron-runtime.js';
import { root } from '../../scripts/lib/processes.js';
import { DEB_FILE, TARBALL_FILE } from '../../scripts/packaging/manifest.js';
import { run } from './run';

test('npm run package builds a .deb and a .tar.gz, and warns of a runtime that is not official', () => {
  const files = [DEB_FILE, TARBALL_FILE];
  for (const file of files) rmSync(file, { force: true });
  const { stderr } = run('npm', ['run', 'package'], { cwd: root });
  expect(files.filter(existsSync)).toEqual(files);
  expect(stderr.includes('Do not publish')).toBe(electronRuntime().source !== 'official');
});

const iconFile = (name: string): Buffer => readFileSync(join(root, '.cache', 'icons', name));

function pngWidth(png: Buffer): number {
  expect([png.toString('ascii', 1, 4), png.subarray(-8, -4).toString()]).toEqual(['PNG', 'IEND']);
  return png.readUInt32BE(16);
}

test('the Windows icon holds a whole picture for each size that it lists', () => {
  const ico = iconFile('icon.ico');
  const sizes = Array.from({ length: ico.readUInt16LE(4) }, (_, index) => {
    const entry = ico.subarray(6 + 16 * index);
    const width = pngWidth(ico.subarray(entry.readUInt32LE(12)).subarray(0, entry.readUInt32LE(8)));
    expect(entry[0] || 256).toBe(width);
    return width;
  });
  expect(sizes).toEqual(expect.arrayContaining([16, 24, 32, 48, 256]));
});

test('the macOS icon holds whole pictures up to 1024 pixels', () => {
  const icns = iconFile('icon.icns');
  expect(icns.readUInt32BE(4)).toBe(icns.length);
  const sizes: Record<string, number> = {};
  for (let rest = icns.subarray(8); rest.length > 0; rest = rest.subarray(rest.readUInt32BE(4))) {
    sizes[rest.toString('ascii', 0, 4)] = pngWidth(rest.subarray(8, rest.readUInt32BE(4)));
  }
  expect(sizes).toMatchObject({ ic11: 32, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 });
});
