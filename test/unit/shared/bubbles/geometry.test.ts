import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  cellAt,
  CELLS,
  cellsOfRow,
  centreOf,
  DANGER_LINE,
  distanceBetween,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  isBelowDangerLine,
  nearestCell,
  neighbours,
  placeOf,
  RADIUS,
} from '../../../../src/shared/bubbles/geometry';

it('packs rows of 12 and 11 in turn, the first touching the ceiling and both walls', () => {
  expect([0, 1, 2, 13].map((row) => cellsOfRow(row).length)).toEqual([12, 11, 12, 11]);
  expect(centreOf(0)).toEqual({ x: RADIUS, y: RADIUS });
  expect(centreOf(11)).toEqual({ x: FIELD_WIDTH - RADIUS, y: RADIUS });
});

it('draws the danger line under the fourteenth row', () => {
  expect(centreOf(cellAt(13, 0)).y + RADIUS).toBeCloseTo(DANGER_LINE);
  expect(CELLS.filter(isBelowDangerLine)).toEqual(cellsOfRow(14));
});

it('finds every cell again from its row and column', () => {
  expect(CELLS.map(placeOf).map(({ row, column }) => cellAt(row, column))).toEqual(CELLS);
});

it('gives a cell six neighbours, and fewer at the edges', () => {
  expect(neighbours(cellAt(1, 1))).toEqual([1, 2, 12, 14, 24, 25]);
  expect(neighbours(cellAt(2, 0))).toEqual([12, 24, 35]);
  expect(neighbours(cellAt(0, 11))).toEqual([10, 22]);
});

it('finds the nearest cell to any point on the field', () => {
  const upTo = (most: number) => fc.nat(most * 100).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(fc.record({ x: upTo(FIELD_WIDTH), y: upTo(FIELD_HEIGHT) }), (point) => {
      const distanceTo = (cell: number) => distanceBetween(point, centreOf(cell));
      expect(distanceTo(nearestCell(point))).toBeCloseTo(Math.min(...CELLS.map(distanceTo)), 9);
    }),
  );
});
