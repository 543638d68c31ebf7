import { describe, expect, it } from 'vitest';
import { cellName } from '../../../../../src/shared/mines/grid';
import type { Position } from '../../../../../src/shared/mines/position';
import { clearOpening, dealStandard } from '../../../../../src/shared/mines/deal';
import { findHint, type Hint } from '../../../../../src/shared/mines/solver/hint';
import { bruteForce, cellsWhere, lookalikes, type Count } from './brute-force';
import { smallTables } from './small-tables';
import { Table } from './table';

interface Case {
  readonly table: Table;
  readonly position: Position;
  readonly hint: Hint;
  readonly cell: number;
}

/** Every fifth game gets a flag that may well be wrong. */
const cases: Case[] = smallTables(2000).map((table, index) => {
  const { position } = table;
  const hidden = cellsWhere(position, false);
  if (index % 5 === 0) table.flags.add(hidden[index % hidden.length] ?? 0);
  const hint = table.hint();
  return { table, position, hint, cell: hint.cell ?? NaN };
});
const deductions = cases.filter(({ hint }) => hint.kind !== 'guess');

function isNews({ safe, bombs }: Count, flags: ReadonlySet<number>): boolean {
  return safe.length > 0 || bombs.some((cell) => !flags.has(cell));
}

describe('hints on 2000 seeded positions', () => {
  it('come in every kind', () => {
    const count = (matches: (hint: Hint) => boolean): number =>
      cases.filter(({ hint }) => matches(hint)).length;
    for (const kind of ['safe', 'bomb', 'wrong-flag', 'guess']) {
      expect(count((hint) => hint.kind === kind)).toBeGreaterThan(50);
    }
    expect(count(({ usesTotal }) => usesTotal)).toBeGreaterThan(100);
    expect(count(({ usesTotal, clues }) => !usesTotal && clues.length > 2)).toBeGreaterThan(10);
  });

  it('rest on clues that suffice alone for all that they highlight', () => {
    for (const { position, hint, cell } of deductions) {
      const { safe, bombs } = bruteForce(position, [...hint.clues], hint.usesTotal);
      expect(hint.kind === 'bomb' ? hint.bombs : hint.safe).toContain(cell);
      expect(safe).toEqual(expect.arrayContaining([...hint.safe]));
      expect(bombs).toEqual(expect.arrayContaining([...hint.bombs]));
    }
  });

  it('cite no number that could be dropped, and the total only when it is needed', () => {
    for (const { position, hint, cell } of deductions) {
      const lesser = hint.usesTotal
        ? [cellsWhere(position, true)]
        : hint.clues.map((dropped) => hint.clues.filter((clue) => clue !== dropped));
      for (const clues of lesser) {
        const { safe, bombs } = bruteForce(position, clues, false);
        expect([...safe, ...bombs]).not.toContain(cell);
      }
    }
  });

  it('use one number before two, two before more, and any before the total', () => {
    for (const { table, position, hint } of deductions.filter(({ hint }) => hint.kind !== 'wrong-flag')) {
      const open = cellsWhere(position, true);
      const singles = open.map((clue) => [clue]);
      const pairs = open.flatMap((clue, index) => open.slice(0, index).map((other) => [clue, other]));
      const simpler = hint.usesTotal ? [open] : ([[], singles][hint.clues.length - 1] ?? pairs);
      expect(simpler.filter((clues) => isNews(bruteForce(position, clues, false), table.flags))).toEqual([]);
    }
  });

  it('name in words only the numbers that they highlight', () => {
    for (const { position, hint } of deductions) {
      const highlighted = hint.clues.map(
        (clue) => `${position.numbers[clue] || 'blank'} at ${cellName(position, clue)}`,
      );
      expect(highlighted).toEqual(expect.arrayContaining(hint.why.match(/(\d|blank) at [A-Z]\d/g) ?? []));
      expect(hint.why).toMatch(/^[A-Z][^\n]{10,400}\.$/);
    }
  });

  it('put a wrong flag first, repeat no right one, and guess only when nothing is certain', () => {
    for (const { table, position, hint } of cases) {
      const count = bruteForce(position);
      expect(hint.kind === 'wrong-flag').toBe(count.safe.some((cell) => table.flags.has(cell)));
      expect(hint.kind === 'guess').toBe(!isNews(count, table.flags));
      expect(hint.bombs.filter((cell) => table.flags.has(cell))).toEqual([]);
    }
  });

  it("give a guess's exact chance, rounded down", () => {
    for (const { position, hint, cell } of cases.filter(({ hint }) => hint.kind === 'guess')) {
      const { layouts, withBomb } = bruteForce(position);
      const percent = Math.floor((100 * (layouts - (withBomb[cell] ?? NaN))) / layouts);
      expect(hint.headline).toBe(`guess ${cellName(position, cell)}, ${percent}% safe.`);
    }
  });

  it('are the same for two layouts that look the same', () => {
    for (const { table, position, hint } of cases.slice(0, 300)) {
      const twin = new Table(position, lookalikes(position).at(-1) ?? table.bombs);
      for (const cell of cellsWhere(position, true)) twin.reveal(cell);
      expect(findHint(twin.position, table.flags)).toEqual(hint);
    }
  });
});

describe('hints in real games', () => {
  it('always make progress, on clues that suffice alone', () => {
    for (let number = 1; number <= 25; number++) {
      const table = Table.of(
        clearOpening(dealStandard({ width: 9, height: 9, method: 'level', bombs: 18, number }), 30),
      );
      table.open(30);
      for (let moves = 0; table.playing; moves++) {
        const hint = table.hint();
        if (hint.kind !== 'guess' && !hint.usesTotal) {
          const { safe, bombs } = bruteForce(table.position, [...hint.clues], false);
          expect(hint.kind === 'bomb' ? bombs : safe).toContain(hint.cell);
        }
        table.follow(hint);
        expect(moves).toBeLessThan(81);
      }
    }
  });
});
