import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { JavaRandom } from '../../../../src/shared/java-random';
import { clearOpening, dealStandard } from '../../../../src/shared/mines/deal';
import { neighbours } from '../../../../src/shared/mines/grid';
import cases from '../../../fixtures/boards.json';
import { anyBoard, layoutOf } from './games';

const count = (bombs: Uint8Array) => bombs.reduce((sum, bomb) => sum + bomb, 0);

describe('dealing', () => {
  it.each(cases)(
    'lays board $board at $width×$height as the Java program does',
    ({ board, rows, ...kind }) => {
      const deal = dealStandard({ ...kind, number: board, method: kind.bombs ? 'level' : 'custom' });
      expect(layoutOf(deal)).toEqual(rows);
      expect(deal.safeOpening).toBe('bombs' in kind);
    },
  );

  it('lays at least one bomb, however easy the difficulty', () => {
    expect(
      count(dealStandard({ method: 'custom', width: 2, height: 2, difficulty: 99, number: 1 }).bombs),
    ).toBe(1);
  });
});

describe("a level's first click", () => {
  it('moves each bomb in the way to the next free draw', () => {
    const board = { method: 'level', width: 10, height: 10, bombs: 10, number: 1 } as const;
    // The deal's ten draws all differ, so the eleventh and later ones are the spare ones.
    const random = new JavaRandom(1);
    random.nextInt(10);
    const draws = Array.from({ length: 30 }, () => random.nextInt(10) * 10 + random.nextInt(10));
    const laid = draws.slice(0, 10);
    const patch = [33, ...neighbours(board, 33)];
    const staying = laid.filter((cell) => !patch.includes(cell));
    const spare = [...new Set(draws.slice(10))].filter(
      (cell) => !laid.includes(cell) && !patch.includes(cell),
    );

    const { bombs } = clearOpening(board, 33);
    expect(staying).toHaveLength(6);
    expect(new Set([...bombs.keys()].filter((cell) => bombs[cell]))).toEqual(
      new Set([...staying, ...spare.slice(0, 4)]),
    );
  });

  it('is a zero where there is room, is always safe, and moves no other bomb', () => {
    const anyLevel = anyBoard.filter(({ method }) => method === 'level');
    fc.assert(
      fc.property(anyLevel, fc.nat(), (board, pick) => {
        const dealt = dealStandard(board).bombs;
        const opening = pick % dealt.length;
        const patch = [opening, ...neighbours(board, opening)];
        const cleared = board.bombs <= dealt.length - patch.length ? patch : [opening];
        const { bombs } = clearOpening(board, opening);
        expect(count(bombs)).toBe(board.bombs);
        expect(cleared.filter((cell) => bombs[cell])).toEqual([]);
        expect(
          [...dealt.keys()].filter((cell) => dealt[cell] && !bombs[cell] && !cleared.includes(cell)),
        ).toEqual([]);
      }),
      { numRuns: 500 },
    );
  });

  it('finds the single safe cell of the largest board', () => {
    const { bombs } = clearOpening(
      { method: 'level', width: 100, height: 100, bombs: 9999, number: 1 },
      5050,
    );
    expect([bombs[5050], count(bombs)]).toEqual([0, 9999]);
  });
});
