import { describe, expect, it } from 'vitest';
import { UNKNOWN } from '../../../../../src/shared/mines/position';
import { findHint } from '../../../../../src/shared/mines/solver/hint';
import { findOdds } from '../../../../../src/shared/mines/solver/odds';
import { hardTable } from './hard-position';
import { scene } from './pictures';

/** The hint as the console says it. */
function said(bombTotal: number, picture: string): string {
  const { position, flags } = scene(bombTotal, picture);
  const { headline, why } = findHint(position, flags);
  return `${headline} ${why}`;
}

describe('a hint explains', () => {
  it('a number with no cell to spare', () => {
    const picture = `
      . 3 2
      . . .`;
    expect(said(3, picture)).toBe(
      'B2 is a bomb. The 2 at A3 touches only two unopened cells, so B2 and B3 are bombs.',
    );
  });

  it('a number that has its bombs, without taking the flags on trust', () => {
    const picture = `
      1 F . .
      1 1 . .`;
    expect(said(2, picture)).toBe(
      'A3 is safe. The 1 at A1 touches only one unopened cell, so A2 is a bomb. ' +
        'The 1 at B2 already has its bomb in A2, so A3 and B3 are safe.',
    );
  });

  it('two numbers that clear a cell', () => {
    const picture = `
      . . 1
      . 1 .`;
    expect(said(1, picture)).toBe(
      'A1 is safe. The 1 at A3 has its bomb in A2 or B3. ' + 'Both touch the 1 at B2, so A1 and B1 are safe.',
    );
  });

  it('two numbers that force a bomb', () => {
    const picture = `
      . . 1
      . 3 .`;
    expect(said(3, picture)).toBe(
      'A1 is a bomb. The 3 at B2 can get only one bomb from A2 and B3, as both touch the 1 at A3. ' +
        'It has just two other cells, so A1 and B1 are bombs.',
    );
  });

  it('two numbers that only overlap', () => {
    const picture = `
      1 . .
      . . 2`;
    expect(said(2, picture)).toBe(
      'B1 is safe. Even if A3 is a bomb, the 2 at B3 needs one more in A2 or B2. ' +
        'Both touch the 1 at A1, so B1 is safe.',
    );
  });

  it('three numbers by supposing the opposite', () => {
    const picture = `
      1 . . 1
      . 2 . .`;
    expect(said(2, picture)).toBe(
      'B4 is safe. ' +
        'If B4 were a bomb, the 1 at A4 would rule out A3 and B3; then the 2 at B2 would need bombs in A2 and B1; then the 1 at A1 would have too many bombs. ' +
        'So B4 is safe.',
    );
  });

  it('what no short argument shows by what every layout does', () => {
    const picture = `
      . . . 2 .
      . 2 . 3 1
      . . . . .`;
    expect(said(3, picture)).toBe(
      'A1 is safe. ' +
        'Every way of placing bombs that fits the 2 at B2, the 3 at B4 and the 1 at B5 leaves A1 clear.',
    );
  });

  it('that every bomb is accounted for', () => {
    const picture = `
      2 F .
      2 F F
      1 2 2`;
    expect(said(3, picture)).toBe(
      'A3 is safe. The numbers pin down all 3 bombs. None is left over, so A3 is safe.',
    );
  });

  it('that the numbers need every bomb that is left', () => {
    const picture = `
      . . . . 1
      3 F . . .
      2 F . 2 .`;
    expect(said(5, picture)).toBe(
      'A3 is safe. The numbers pin down 2 of the 5 bombs, which leaves 3. ' +
        'The 3 at B1 and the 2 at C4 need all 3, so A3 and A4 are safe.',
    );
  });

  it('that the bombs left have nowhere else to go', () => {
    const picture = `
      . . F 1
      . . 2 1`;
    expect(said(4, picture)).toBe(
      'A1 is a bomb. The numbers pin down 1 of the 4 bombs, which leaves 3. ' +
        'The 2 at B3 can take no more than 1, and only 2 cells can take the rest, so A1 and B1 are bombs.',
    );
  });

  it('that the opposite would take too many bombs', () => {
    const picture = `
      . . . .
      . 3 3 .`;
    expect(said(4, picture)).toBe(
      'A2 is a bomb. The board has 4 bombs in all. ' +
        'If A2 were safe, it would take at least 5 bombs to satisfy the 3 at B2 and the 3 at B3. ' +
        'So A2 is a bomb.',
    );
  });

  it('a guess, and what it may lead to', () => {
    const picture = `
      . . .
      . 2 .`;
    expect(said(2, picture)).toBe(
      'guess A1, 60% safe. No cell is certainly safe, and none has better odds than A1. ' +
        'If A1 is safe, the next move needs no guess 33% of the time.',
    );
  });

  it('why a guess is not the safest cell', () => {
    const picture = `
      . . . . . .
      . . 2 . 2 .`;
    expect(said(4, picture)).toBe(
      'guess A1, 58% safe. No cell is certainly safe. A2 is 60% safe, but A1 should tell you more. ' +
        'If A1 is safe, the next move needs no guess 55% of the time.',
    );
  });
});

describe('findHint', () => {
  it('highlights the numbers that it rests on and the cells that it decides', () => {
    const { position, flags, names } = scene(
      2,
      `
      1 F . .
      1 1 . .`,
    );
    const { clues, safe, bombs, usesTotal } = findHint(position, flags);
    expect([names(clues), names(safe), names(bombs), usesTotal]).toEqual(['A1 B2', 'A3 B3', '', false]);
  });

  it('points out a wrong flag before anything simpler', () => {
    const picture = `
      1 . F .
      1 1 . .`;
    expect(said(2, picture)).toMatch(/^A3 is wrongly flagged\. The 1 at A1 .* so A3 and B3 are safe\.$/);
  });

  it('sends the player to the marked start, flagged or not', () => {
    const { position, cell } = scene(1, '. . . +');
    expect(findHint(position, new Set())).toMatchObject({ headline: 'A4 is safe.', clues: [] });
    expect(findHint(position, new Set([cell('A4')])).headline).toBe('A4 is wrongly flagged.');
  });

  it('opens at D4, or as near as it can, while the first click is safe', () => {
    const opening = (side: number, flags: number[]): string => {
      const numbers = new Int8Array(side * side).fill(UNKNOWN);
      const position = { width: side, height: side, bombTotal: 1, numbers, safeOpening: true };
      return findHint(position, new Set(flags)).headline;
    };
    expect([opening(8, []), opening(2, []), opening(8, [27])]).toEqual([
      'D4 is safe.',
      'B2 is safe.',
      'C4 is safe.',
    ]);
  });

  it('guesses a flagged cell only when no other is left', () => {
    expect(said(1, 'F 1 .')).toMatch(/^guess A3, 50% safe\./);
    expect(said(1, 'F 1 F')).toMatch(/^guess A1, 50% safe\..* Take the flag off A1 first\.$/);
  });

  it('never calls a guess 100% safe', () => {
    const numbers = new Int8Array(10_000).fill(UNKNOWN);
    const position = { width: 100, height: 100, bombTotal: 1, numbers, safeOpening: false };
    expect(findHint(position, new Set()).headline).toMatch(/, 99% safe\.$/);
  });

  it('has nothing to say once every safe cell is open', () => {
    expect(said(1, 'F 1 0')).toBe('none. Every safe cell is open.');
  });

  it('says so when a position is beyond the bound', () => {
    const hint = hardTable().hint();
    expect(hint).toMatchObject({ kind: 'none', headline: 'none.', clues: [] });
    expect(hint.why).toContain('too many possibilities');
  });

  it('still finds what is simple in a position beyond the bound', () => {
    const table = hardTable();
    table.reveal(table.bombs.length - 1);
    expect(findOdds(table.position)).toBeUndefined();
    expect(table.hint()).toMatchObject({ kind: 'safe', clues: [table.bombs.length - 1] });
  });
});
