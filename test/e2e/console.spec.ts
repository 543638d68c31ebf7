import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HallOfFame } from '../../src/main/storage/hall-of-fame';
import { expect, test } from './fixtures';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));

function start(home: string, args: string[], nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, bin['kaboom-console'], ...args], {
    // Playwright sets FORCE_COLOR, about which Node may warn on standard error.
    env: { ...process.env, KABOOM_HOME: home, FORCE_COLOR: undefined },
  });
  // The program may well end before it has read everything.
  child.stdin.on('error', () => undefined);
  return child;
}

async function finish(child, input = '') {
  child.stdin.end(input);
  const [out, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { out, errors, status };
}

/** Input that wins board 7 once for each name, and restarts. */
const wins = (names: string[]) => names.map((name) => `a8\nh1\nh8\ny\n${name}\n1\n`).join('');
const namesFor = (player: number, count: number) =>
  Array.from({ length: count }, (_, game) => `p${player}g${game}`);
const recordedNames = (home: string) => new HallOfFame(home).list('kaboom').scores.map(({ name }) => name);

test('answers its flags, and explains bad ones with status 2', async ({ home }) => {
  expect(await finish(start(home, ['--version']))).toEqual({ out: `${version}\n`, errors: '', status: 0 });
  expect((await finish(start(home, ['--help']))).out).toContain(join(home, 'preferences.ini'));
  for (const [args, cause] of [
    [['--bord', '7'], '"--bord" is not'],
    [['7'], '"7" is not'],
    [['--board'], 'needs a whole number'],
    [['--board', '5001'], 'not "5001"'],
  ]) {
    expect(await finish(start(home, args))).toEqual({
      out: '',
      errors: expect.stringContaining(cause),
      status: 2,
    });
  }
});

test('ends with status 0 on Quit while its input stays open', async ({ home }) => {
  const child = start(home, []);
  child.stdin.write('8\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('ends quietly with status 0 when its output pipe closes', async ({ home }) => {
  const child = start(home, []);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.write('2\n'.repeat(1000));
  expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
});

test('eight programs record fifty scores each at once, and lose none', async ({ home }) => {
  const names = Array.from({ length: 8 }, (_, player) => namesFor(player, 50));
  await Promise.all(names.map((own) => finish(start(home, ['--board', '7']), wins(own))));
  expect(recordedNames(home).sort()).toEqual(names.flat().sort());
});

test('programs killed while recording lose no score that they had confirmed', async ({ home }) => {
  const killAfter = async (player: number) => {
    const names = namesFor(player, 2000);
    const child = start(home, ['--board', '7']);
    child.stdin.write(wins(names));
    let out = '';
    // The screen that follows a name is printed only once the entry is on disk.
    const confirmed = () => out.split('Enter your name:\nKaboom').length - 1;
    child.stdout.on('data', (chunk) => {
      out += chunk;
      if (confirmed() > 5 + 7 * player) child.kill('SIGKILL');
    });
    await once(child, 'close');
    expect(confirmed()).toBeLessThan(names.length);
    return names.slice(0, confirmed());
  };
  const confirmed = (await Promise.all([0, 1, 2, 3].map(killAfter))).flat();
  expect(confirmed.length).toBeGreaterThan(60);
  expect(recordedNames(home)).toEqual(expect.arrayContaining(confirmed));
});

test('a full disk gives a warning, and the score is saved on quitting', async ({ home }) => {
  const fullOnce = join(home, 'full-once.cjs');
  writeFileSync(join(home, 'preferences.ini'), '');
  writeFileSync(
    fullOnce,
    `const fs = require('node:fs');
     const write = fs.writeFileSync;
     let failures = 1;
     fs.writeFileSync = (...args) => {
       if (failures-- > 0) throw Object.assign(new Error(), { code: 'ENOSPC' });
       write(...args);
     };`,
  );
  const { out, errors, status } = await finish(
    start(home, ['--board', '7'], ['--require', fullOnce]),
    `${wins(['Ada'])}2\n`,
  );
  expect([out.includes('board 8'), errors, status]).toEqual([
    true,
    expect.stringContaining('the disk is full'),
    0,
  ]);
  expect(recordedNames(home)).toEqual(['Ada']);
});
