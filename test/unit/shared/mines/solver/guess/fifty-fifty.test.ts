import { describe, expect, it } from 'vitest';
import type { Position } from '../../../../../../src/shared/mines/position';
import { findFiftyFifties } from '../../../../../../src/shared/mines/solver/guess/fifty-fifty';
import { bruteForce, lookalikes } from '../brute-force';
import { scene } from '../pictures';
import { smallTables } from '../small-tables';
import { shownAt, winChances } from './best-play';
import { surveyOf } from './positions';

function found(bombs: number, picture: string): string[] {
  const { position, names } = scene(bombs, picture);
  return findFiftyFifties(position, surveyOf(position)).map(names);
}

/** Whether turning these cells over in any layout gives another that looks the same everywhere else. */
function isNeverSettled(position: Position, layouts: Uint8Array[], cells: number[]): boolean {
  const ways = new Set(layouts.map((layout) => cells.map((cell) => layout[cell]).join()));
  const all = new Set(layouts.map((layout) => layout.join()));
  const others = [...position.numbers.keys()].filter((cell) => !cells.includes(cell));
  return (
    ways.size === 2 &&
    layouts.every((layout) => {
      const twin = layout.map((bomb, cell) => (cells.includes(cell) ? 1 - bomb : bomb));
      const agrees = (cell: number): boolean =>
        shownAt(position, layout, cell) === shownAt(position, twin, cell);
      return all.has(twin.join()) && others.every(agrees);
    })
  );
}

describe('findFiftyFifties', () => {
  it('finds a pair behind two bombs, while sure moves remain elsewhere', () => {
    const picture = `
      . 3 . 4 . . .
      . 3 . 4 . . .`;
    expect(found(5, picture)).toEqual(['A1 B1']);
  });

  it('finds a square that only the total fills', () => {
    const picture = `
      . . 1
      . . 2
      1 2 .`;
    expect(found(3, picture)).toEqual(['A1 A2 B1 B2']);
  });

  it('leaves out an even pair that a later number may settle', () => {
    const picture = `
      1 . .
      1 . .
      . . .`;
    expect(found(2, picture)).toEqual([]);
  });
});

describe('50/50s in 3000 seeded positions', () => {
  const cases = smallTables(3000).map(({ position }) => ({
    position,
    sets: findFiftyFifties(position, surveyOf(position)),
  }));
  const withSets = cases.filter(({ sets }) => sets.length > 0);

  it('come in several sizes, with and without sure moves', () => {
    expect(withSets.filter(({ sets }) => sets[0].length > 2).length).toBeGreaterThan(5);
    expect(withSets.filter(({ position }) => bruteForce(position).safe.length > 0).length).toBeGreaterThan(
      30,
    );
  });

  it('can never be settled', () => {
    for (const { position, sets } of withSets) {
      const layouts = lookalikes(position);
      expect(sets.filter((cells) => !isNeverSettled(position, layouts, cells))).toEqual([]);
    }
  });

  it('each halve the chance of winning, and cost nothing more for being taken at once', () => {
    for (const { position, sets } of withSets.filter(({ position }) => bruteForce(position).layouts < 100)) {
      const chances = winChances(position);
      const best = Math.max(...chances.values());
      expect(best).toBeLessThanOrEqual(0.5 ** sets.length);
      for (const cell of sets.flat()) expect(chances.get(cell)).toBe(best);
    }
  });

  it('include every pair that can never be settled', () => {
    for (const { position, sets } of cases) {
      const { layouts, withBomb } = bruteForce(position);
      const even = [...withBomb.keys()].filter((cell) => 2 * withBomb[cell] === layouts);
      if (even.length === 0 || layouts > 100) continue;
      const all = lookalikes(position);
      const pairs = even.flatMap((cell, index) => even.slice(0, index).map((other) => [other, cell]));
      expect(sets).toEqual(
        expect.arrayContaining(pairs.filter((pair) => isNeverSettled(position, all, pair))),
      );
    }
  });
});
