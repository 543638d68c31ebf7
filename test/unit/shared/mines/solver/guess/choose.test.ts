import { describe, expect, it } from 'vitest';
import { UNKNOWN } from '../../../../../../src/shared/mines/position';
import { chooseGuess, safestCell } from '../../../../../../src/shared/mines/solver/guess/choose';
import { bruteForce, cellsWhere, lookalikes } from '../brute-force';
import { hardTable } from '../hard-position';
import { scene } from '../pictures';
import { shownAt } from './best-play';
import { guessIn, stuckPositions, surveyOf } from './positions';

describe('chooseGuess', () => {
  const positions = stuckPositions(600, 500);

  it('gives the exact safety and progress, and says when a guess ends the game', () => {
    for (const position of positions) {
      const { cell, safety, progress, endsGame } = guessIn(position);
      const others = cellsWhere(position, false).filter((other) => other !== cell);
      const layouts = lookalikes(position);
      const survived = layouts.filter((layout) => !layout[cell]);
      const onward = survived.filter((layout) => {
        const numbers = position.numbers.with(cell, shownAt(position, layout, cell));
        return bruteForce({ ...position, numbers }).safe.length > 0;
      });
      expect(safety).toBeCloseTo(survived.length / layouts.length, 12);
      expect(progress).toBeCloseTo(onward.length / survived.length, 12);
      expect(endsGame).toBe(others.length === position.bombTotal);
    }
  });

  it('keeps to the cells that it is given, and never names a certain bomb', () => {
    for (const position of positions) {
      const { bombs } = bruteForce(position);
      const cells = cellsWhere(position, false).filter((cell) => cell % 2 === 0);
      const open = cells.filter((cell) => !bombs.includes(cell));
      const guess = chooseGuess(position, surveyOf(position), cells);
      expect(open.length > 0 ? open : [undefined]).toContain(guess?.cell);
    }
  });

  it('takes a 50/50 that nothing can settle before a far safer cell', () => {
    const { position, cell } = scene(
      9,
      `
      . 3 . 4 . . . . . . . . . . . . . .
      . 3 . 4 . . . . . . . . . . . . . .`,
    );
    expect(safestCell(surveyOf(position)).safety).toBeCloseTo(22 / 26);
    expect(guessIn(position)).toMatchObject({ cell: cell('A1'), reason: 'fifty-fifty' });
  });

  it('falls back on the safest cell when a position is too hard to look ahead in', () => {
    const { position } = hardTable();
    const lessHard = {
      ...position,
      numbers: position.numbers.map((number, cell) => (cell % position.width < 8 ? number : UNKNOWN)),
    };
    expect(guessIn(lessHard)).toMatchObject({
      ...safestCell(surveyOf(lessHard)),
      reason: 'safest',
      progress: undefined,
    });
  });

  it('opens a corner of the largest board, and promises no chance of winning', () => {
    const numbers = new Int8Array(10_000).fill(UNKNOWN);
    const guess = guessIn({ width: 100, height: 100, bombTotal: 2000, numbers, safeOpening: false });
    expect([guess.cell, guess.reason, guess.winChance]).toEqual([0, 'lookahead', undefined]);
  });
});
