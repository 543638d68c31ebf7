import { describe, expect, it } from 'vitest';
import { judgeFatalMove } from '../../../../../src/shared/mines/solver/verdict';
import { bruteForce } from './brute-force';
import { hardTable } from './hard-position';
import { scene } from './pictures';
import { smallTables } from './small-tables';

function verdictOn(fatal: string, bombTotal: number, picture: string): string {
  const { position, cell } = scene(bombTotal, picture);
  return judgeFatalMove(position, cell(fatal)).text;
}

describe('judgeFatalMove', () => {
  it('says why a cell was provably a bomb', () => {
    expect(verdictOn('A2', 2, '1 . . .')).toBe(
      'A2 was provably a bomb. The 1 at A1 touches only one unopened cell, so A2 is a bomb.',
    );
  });

  it('names the safe cell that made a guess needless', () => {
    const picture = `
      . . 1
      . 1 .`;
    expect(verdictOn('A2', 1, picture)).toBe(
      'A2 was a needless guess: A1 was safe. The 1 at A3 has its bomb in A2 or B3. ' +
        'Both touch the 1 at B2, so A1 and B1 are safe.',
    );
  });

  it('reminds a player who ignored the marked start', () => {
    expect(verdictOn('A1', 1, '. . . +')).toBe('A1 was a needless guess: the marked start, A4, was safe.');
  });

  it('gives the odds of a forced guess, and the best there were', () => {
    expect(verdictOn('A1', 2, '. 1 . . . .')).toBe(
      'A1 was a forced guess: no cell was certainly safe. It was 50% safe, and the best odds were 66%, at A4.',
    );
    expect(verdictOn('A1', 1, '. 1 .')).toBe(
      'A1 was a forced guess: no cell was certainly safe. It was 50% safe, and 50% was the best there was.',
    );
  });

  it('gives no verdict beyond the bound', () => {
    const { position, bombs } = hardTable();
    expect(judgeFatalMove(position, bombs.indexOf(1)).kind).toBe('unknown');
  });

  it('agrees with brute force, on clues that suffice alone', () => {
    for (const { position, bombs: layout } of smallTables(500)) {
      const fatal = layout.indexOf(1);
      const { safe, bombs } = bruteForce(position);
      const verdict = judgeFatalMove(position, fatal);
      const guess = safe.length > 0 ? 'needless-guess' : 'forced-guess';
      expect(verdict.kind).toBe(bombs.includes(fatal) ? 'provable-bomb' : guess);

      const shown = bruteForce(position, [...verdict.clues]);
      expect(shown.safe).toEqual(expect.arrayContaining([...verdict.safe]));
      expect(shown.bombs).toEqual(expect.arrayContaining([...verdict.bombs]));
    }
  });
});
