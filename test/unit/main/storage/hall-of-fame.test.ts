import fs, { readdirSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, it, vi } from 'vitest';
import { HallOfFame } from '../../../../src/main/storage/hall-of-fame';
import { score, scoreLine } from '../../../support/scores';
import { useTestHome } from '../test-home';

const FILE = 'halloffame.jsonl';
afterEach(syncBuiltinESMExports);
const home = useTestHome();
const names = (folder = home.folder) => new HallOfFame(folder).list('kaboom').scores.map(({ name }) => name);

/** Replaces the next call of a file system function, also for those who import it by name. */
function interceptOnce(name: string, replacement: (...args) => unknown) {
  vi.spyOn(fs, name).mockImplementationOnce(replacement);
  syncBuiltinESMExports();
}

it('appends one versioned line for each entry', () => {
  const hall = new HallOfFame(home.folder);
  for (const name of ['a"b\\c', 'Bo']) expect(hall.record(score({ name }))).toBeUndefined();
  expect(home.read(FILE)).toBe(scoreLine({ name: 'a"b\\c' }) + scoreLine({ name: 'Bo' }));
});

it('loses no entry to rubbish, a newer version or a torn last line, and leaves them all in place', () => {
  const before = [
    scoreLine({ name: 'One' }),
    'rubbish\n',
    '{"version":2,"game":"kaboom"}\n',
    scoreLine({ milliseconds: -1 }),
    scoreLine({ name: 'Two' }),
    scoreLine().slice(0, 40),
  ].join('');
  home.write(FILE, before);
  const hall = new HallOfFame(home.folder);
  hall.record(score({ name: 'Three' }));
  expect(names()).toEqual(['One', 'Two', 'Three']);
  expect(home.read(FILE)).toBe(`${before}\n${scoreLine({ name: 'Three' })}`);
  expect(hall.list('kaboom').warnings).toEqual([
    'halloffame.jsonl:2: skipped, as it is not complete JSON',
    'halloffame.jsonl:4: skipped, as "milliseconds" is missing or wrong',
    'halloffame.jsonl:6: skipped, as it is not complete JSON',
  ]);
});

it('writes an entry again when another program tears a line just before it', () => {
  const write = fs.writeFileSync;
  interceptOnce('writeFileSync', (file, text) => write(file, `{"torn${text}`));
  new HallOfFame(home.folder).record(score());
  expect(names()).toEqual(['Ada']);
});

it('reads a file that an editor has given a mark and other line ends, and cleans the names in it', () => {
  home.write(FILE, `\ufeff${scoreLine({ name: '\u001b[2Jx' })}${scoreLine()}`.replaceAll('\n', '\r\n'));
  expect(names()).toEqual(['[2Jx', 'Ada']);
});

it('does not call an entry saved until it has been flushed', () => {
  interceptOnce('fsyncSync', () => {
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  expect(new HallOfFame(home.folder).record(score())).toContain('the disk is full');
});

it('keeps entries that could not be written for a retry', () => {
  const folder = home.unwritable();
  const hall = new HallOfFame(folder);
  expect(hall.record(score({ name: 'One' }))).toContain('a file stands where a folder should be');
  hall.record(score({ name: 'Two' }));
  rmSync(home.path('file'));
  expect([hall.retry(), hall.retry(), names(folder)]).toEqual([undefined, undefined, ['One', 'Two']]);
});

it('keeps everything that it deletes', () => {
  const hall = new HallOfFame(home.folder);
  for (const name of ['One', 'Two']) {
    hall.record(score({ name }));
    hall.delete();
  }
  expect([hall.delete(), names()]).toEqual([undefined, []]);
  expect(readdirSync(home.folder).map(home.read)).toEqual([
    scoreLine({ name: 'One' }),
    scoreLine({ name: 'Two' }),
  ]);
});
