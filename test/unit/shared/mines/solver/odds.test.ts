import { describe, expect, it } from 'vitest';
import { UNKNOWN } from '../../../../../src/shared/mines/position';
import { findOdds } from '../../../../../src/shared/mines/solver/odds';
import { bruteForce, cellsWhere } from './brute-force';
import { hardTable } from './hard-position';
import { scene } from './pictures';
import { smallTables } from './small-tables';
import { Table } from './table';

const HUGE = { width: 100, height: 100 };

describe('findOdds', () => {
  it('agrees with brute force on 3000 positions, also where only the total decides', () => {
    let decidedByTotal = 0;
    for (const { position } of smallTables(3000)) {
      const { layouts, withBomb, safe, bombs } = bruteForce(position);
      const odds = findOdds(position) ?? [];
      const hidden = cellsWhere(position, false);
      const errors = withBomb.map((count, cell) => Math.abs(count / layouts - (odds[cell] ?? NaN)));
      expect(Math.max(...errors)).toBeLessThan(1e-12);
      expect([0, 1].map((chance) => hidden.filter((cell) => odds[cell] === chance))).toEqual([safe, bombs]);

      const plain = bruteForce(position, undefined, false);
      if (plain.safe.length + plain.bombs.length < safe.length + bombs.length) decidedByTotal++;
    }
    expect(decidedByTotal).toBeGreaterThan(300);
  });

  it('takes a marked start for a zero', () => {
    const { position } = scene(
      1,
      `
      + . .
      . . .`,
    );
    expect(findOdds(position)).toEqual(Float64Array.of(0, 0, 0.5, 0, 0, 0.5));
  });

  it('gives no cell any risk while the first click is safe', () => {
    const { position } = scene(1, '. . .');
    expect(findOdds({ ...position, safeOpening: true })).toEqual(new Float64Array(3));
  });

  it('does not overflow on a 100×100 board with hundreds of separate parts', () => {
    const bombs = Uint8Array.from({ length: 10_000 }, (_, cell) =>
      Number((cell * cell + (cell >> 3)) % 7 < 2),
    );
    const table = new Table(HUGE, bombs);
    for (let row = 1; row < 99; row += 4) {
      for (let column = 1; column < 97; column += 5) {
        for (const cell of [0, 1].map((step) => row * 100 + column + step))
          if (!bombs[cell]) table.reveal(cell);
      }
    }
    const odds = [...(findOdds(table.position) ?? [])];
    expect(odds.reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(table.position.bombTotal, 6);
    expect(odds.filter((chance, cell) => chance === 1 - (bombs[cell] ?? 0))).toEqual([]);
  });

  it('keeps the very unlikely apart from the impossible', () => {
    // So few bombs make the layouts in which these numbers share them likelier by dozens of powers of ten.
    const numbers = new Int8Array(10_000).fill(UNKNOWN);
    for (let column = 1; column < 99; column += 2) numbers[100 + column] = 1;
    const odds = findOdds({ ...HUGE, bombTotal: 49, numbers, safeOpening: false }) ?? [];
    const hidden = [...numbers.keys()].filter((cell) => numbers[cell] === UNKNOWN);
    expect(hidden.filter((cell) => !((odds[cell] ?? 0) > 0))).toEqual([]);
  });

  it('gives no odds at all beyond the bound', () => {
    expect(findOdds(hardTable().position)).toBeUndefined();
  });
});
