import { describe, expect, it } from 'vitest';
import type { Position } from '../../../../../../src/shared/mines/position';
import { Budget } from '../../../../../../src/shared/mines/solver/budget';
import { appraise } from '../../../../../../src/shared/mines/solver/guess/appraise';
import { safestCell } from '../../../../../../src/shared/mines/solver/guess/choose';
import { solveEndgame } from '../../../../../../src/shared/mines/solver/guess/endgame';
import { lookAhead } from '../../../../../../src/shared/mines/solver/guess/lookahead';
import { weighLooming } from '../../../../../../src/shared/mines/solver/guess/looming';
import { Prospect } from '../../../../../../src/shared/mines/solver/guess/prospect';
import { shortlist } from '../../../../../../src/shared/mines/solver/guess/shortlist';
import { cellsWhere, lookalikes } from '../brute-force';
import { scene } from '../pictures';
import { shownAt } from './best-play';
import { stuckPositions, surveyOf } from './positions';

function prospectOf(position: Position): Prospect {
  const survey = surveyOf(position);
  const unopened = cellsWhere(position, false).filter((cell) => survey.chances[cell] < 1);
  return new Prospect(position, survey, unopened, new Budget(Infinity));
}

describe('lookAhead', () => {
  const positions = stuckPositions(700, 200);

  it('makes up most of what the safest cell loses beside the best play', () => {
    const lost = { ahead: 0, safest: 0 };
    for (const position of positions) {
      const survey = surveyOf(position);
      const { unopened } = prospectOf(position);
      const winChance = (...cells: readonly number[]): number =>
        solveEndgame(position, survey, cells)?.winChance ?? NaN;
      const best = winChance(...unopened);
      lost.ahead += best - winChance(lookAhead(position, survey, unopened) ?? NaN);
      lost.safest += best - winChance(safestCell(survey).cell);
    }
    expect(lost.ahead).toBeLessThan(lost.safest / 3);
  });

  it('passes over a cell that can show only one number, for a slightly riskier one that tells something', () => {
    let tried = 0;
    for (const position of positions) {
      const survey = surveyOf(position);
      const layouts = lookalikes(position);
      const weight = weighLooming(position, survey);
      const safety = (cell: number): number => weight(cell) * (1 - survey.chances[cell]);
      const isDead = (cell: number): boolean =>
        new Set(layouts.filter((layout) => !layout[cell]).map((layout) => shownAt(position, layout, cell)))
          .size === 1;
      const { unopened } = prospectOf(position);
      for (const dead of unopened.filter(isDead)) {
        const isRival = (cell: number): boolean =>
          safety(cell) <= safety(dead) && safety(cell) > 0.9 * safety(dead);
        for (const live of unopened.filter((cell) => isRival(cell) && !isDead(cell))) {
          expect(lookAhead(position, survey, [dead, live])).toBe(live);
          tried++;
        }
      }
    }
    expect(tried).toBeGreaterThan(20);
  });
});

describe('appraise', () => {
  const worth = (bombs: number, picture: string): number =>
    appraise(prospectOf(scene(bombs, picture).position)).worth;

  it('thinks more of a position for each sure cell, and most of one that needs no more guesses', () => {
    const stuck = worth(1, '. . . . . .');
    const oneSure = worth(1, '0 . . . . . . .');
    const twoSure = worth(1, '. . . . 0 . . . .');
    expect([stuck < oneSure, oneSure < twoSure, twoSure < 1]).toEqual([true, true, true]);
    expect(worth(1, '. 1 0')).toBe(1);
  });

  it('does not count a sure cell whose number is known already', () => {
    const { position, names } = scene(1, '. 0 . . . . .');
    expect(names(appraise(prospectOf(position)).sure)).toBe('A3');
  });
});

describe('weighLooming', () => {
  it('favours the cells of a 50/50 that may form in a corner, and then those that would prevent it', () => {
    const { position, cell } = scene(20, `${'. '.repeat(10)}\n`.repeat(10));
    const weight = weighLooming(position, surveyOf(position));
    expect(weight(cell('A1'))).toBeGreaterThan(weight(cell('A3')));
    expect(weight(cell('A3'))).toBeGreaterThan(1.005);
    expect(weight(cell('E5'))).toBeCloseTo(1, 2);
  });

  it('makes up for the whole risk of a 50/50 that has formed', () => {
    const { position, cell } = scene(
      6,
      `
      . 3 . 4 . . . . . .
      . 3 . 4 . . . . . .`,
    );
    expect(weighLooming(position, surveyOf(position))(cell('A1'))).toBeCloseTo(2, 9);
  });
});

describe('shortlist', () => {
  it('offers one far corner, edge and inner cell for all of their kind, the corner first', () => {
    const { position, names } = scene(3, '. . . .\n. . . .\n. . . .\n. . . .');
    const prospect = prospectOf(position);
    const cells = shortlist(prospect, prospect.unopened, () => 0.8, {
      safeEnough: 0.9,
      most: 9,
      mostLoose: 9,
    });
    expect(cells.map((cell) => names([cell]))).toEqual(['A1', 'A2', 'B2']);
  });
});
