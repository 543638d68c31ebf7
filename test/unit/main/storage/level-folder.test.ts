import fc from 'fast-check';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { LevelFolder } from '../../../../src/main/storage/level-folder';
import { tidyName } from '../../../../src/shared/bubbles/level';
import { storeLevel } from '../../../../src/shared/bubbles/stored';
import { makeTemporaryFolder, removeFolder } from '../../../support/temporary-folder';
import { fieldOf } from '../../shared/bubbles/pictures';

let home: string;
let folder: LevelFolder;

beforeEach(() => {
  home = makeTemporaryFolder();
  folder = new LevelFolder(home);
});
afterEach(() => removeFolder(home));

const levelNamed = (name: string, picture = 'F W') => storeLevel({ name, field: fieldOf(picture) });
const files = () => readdirSync(join(home, 'levels')).sort();

function copyIn(file: string, content: string | Buffer): void {
  mkdirSync(join(home, 'levels'), { recursive: true });
  writeFileSync(join(home, 'levels', file), content);
}

it('lists nothing, and creates nothing, before a level is saved', () => {
  expect(folder.list()).toMatchObject({ levels: [], warnings: [] });
  expect(readdirSync(home)).toEqual([]);
});

it.each([
  ['Café au lait', 'cafe-au-lait.txt'],
  ['../x', 'x.txt'],
  ['CON', 'con-level.txt'],
  ['C:\\a\\b.', 'c-a-b.txt'],
  ['🎈', 'level.txt'],
  ['x'.repeat(300), `${'x'.repeat(40)}.txt`],
])('saves %s under a file name that any system takes', (name, file) => {
  expect(folder.save({ level: levelNamed(name) })).toBeUndefined();
  expect(folder.list().levels).toEqual([{ file, level: levelNamed(name) }]);
});

it('gives back any name as it was saved, and writes nothing outside its folder', () => {
  const anyName = fc.string({ unit: 'binary', minLength: 1 }).map(tidyName).filter(Boolean);
  fc.assert(
    fc.property(anyName, (name) => {
      folder.save({ level: levelNamed(name) });
      const [{ file, level }] = folder.list().levels;
      expect(level.name).toBe(name);
      folder.delete(file);
    }),
    { numRuns: 30 },
  );
  expect(readdirSync(home, { recursive: true })).toEqual(['levels']);
});

it('never overwrites a file that it was not told to replace, even a damaged one', () => {
  copyIn('level.txt', 'rubbish');
  folder.save({ level: levelNamed('🎈') });
  folder.save({ level: levelNamed('🎉') });
  expect(files()).toEqual(['level-2.txt', 'level-3.txt', 'level.txt']);
});

it('overwrites in place, and moves the file when the name changes', () => {
  folder.save({ level: levelNamed('One') });
  folder.save({ level: levelNamed('One', 'G'), replaces: 'one.txt' });
  expect(folder.list().levels).toEqual([{ file: 'one.txt', level: levelNamed('One', 'G') }]);
  folder.save({ level: levelNamed('Two'), replaces: 'one.txt' });
  expect(files()).toEqual(['two.txt']);
});

it('deletes only what it lists', () => {
  writeFileSync(join(home, 'notes.txt'), '');
  folder.save({ level: levelNamed('One'), replaces: '../notes.txt' });
  folder.delete('../notes.txt');
  expect(readdirSync(home).sort()).toEqual(['levels', 'notes.txt']);
});

it('reads a level as Notepad saves it, and lists each damaged file without hiding the rest', () => {
  copyIn('Gift.TXT', Buffer.from('\ufeffBubbles level format 1\r\nName: Café\r\nFW..........', 'utf16le'));
  copyIn('huge.txt', 'F'.repeat(20_000));
  copyIn('torn.txt', 'Bubbles level format 1\nName: Torn\nF F');
  copyIn('._Gift.txt', 'what macOS leaves on a memory stick');
  mkdirSync(join(home, 'levels', 'folder.txt'));
  expect(folder.list()).toMatchObject({
    levels: [{ file: 'Gift.TXT', level: levelNamed('Café') }],
    warnings: [
      'folder.txt could not be read: it is not a regular file.',
      'huge.txt could not be read: it is larger than 16 KiB.',
      expect.stringMatching(/^torn\.txt, line 3: Row 1 has 2 cells and needs 12/),
    ],
  });
});

it('says why a level could not be saved', () => {
  writeFileSync(join(home, 'levels'), '');
  expect(folder.save({ level: levelNamed('One') })).toMatch(
    /"One" could not be saved .* a file stands where/,
  );
});
