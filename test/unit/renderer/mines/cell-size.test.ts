import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  cellSize,
  magnificationFor,
  shortfall,
  wholePixels,
} from '../../../../src/renderer/mines/board/cell-size';
import { ZOOM_STEPS } from '../../../../src/shared/settings';

const size = (width, height = width) => ({ width, height });
const [SMALL, HARD, HUGE] = [size(8), size(30, 16), size(100)];
const ROOM = size(1000, 800);
const side = (board, room, zoom = 1, magnification?) =>
  Math.floor(cellSize({ board, room, zoom }, magnification));

const between = (min, max) => fc.integer({ min, max });
const settings = fc.record({
  board: fc.record({ width: between(2, 100), height: between(2, 100) }),
  room: fc.record({ width: between(200, 3000), height: between(200, 2000) }),
  zoom: fc.constantFrom(...ZOOM_STEPS),
});

it('fits cells to the room in whole device pixels', () => {
  const fitted = cellSize({ board: HARD, room: ROOM, zoom: 1 });
  expect([1, 1.25, 2].map((ratio) => wholePixels(fitted, ratio))).toEqual([32, 40, 64]);
});

it('keeps cells large enough to hit, and no larger than is useful', () => {
  expect([side(HUGE, ROOM), side(size(2), ROOM)]).toEqual([22, 96]);
});

it.each([
  [size(560), 2],
  [size(400), 2],
  [size(390, 210), 1],
])('shows 8×8 whole in %o at a zoom of %d', (room, zoom) => {
  expect(side(SMALL, room, zoom)).toBeGreaterThanOrEqual(22);
  expect(side(SMALL, room, zoom)).toBe(side(SMALL, room, zoom, 'fit'));
});

it('zooms a large board, though it then scrolls', () => {
  expect([0.5, 1.25, 2].map((zoom) => side(HARD, ROOM, zoom))).toEqual([16, 40, 63]);
  expect([0.5, 1.25, 2].map((zoom) => side(HUGE, ROOM, zoom))).toEqual([11, 27, 44]);
});

it('gives up a pixel or two to save scrolling', () => {
  expect([side(HARD, size(640)), side(HARD, size(600))]).toEqual([20, 22]);
});

it('shows all of any board when it is fitted', () => {
  fc.assert(
    fc.property(settings, (setting) => {
      for (const way of ['width', 'height'])
        expect(cellSize(setting, 'fit') * setting.board[way]).toBeLessThan(setting.room[way] - 30);
    }),
  );
});

it('magnifies between the whole board and the largest cell, and never scrolls a small board', () => {
  expect([0.01, 2, 100].map((times) => side(HUGE, ROOM, 1, times))).toEqual([7, 44, 96]);
  expect(side(SMALL, size(500), 1, 100)).toBe(58);
  expect(magnificationFor({ board: HUGE, room: ROOM, zoom: 1 }, 500)).toBe(96 / 22);
});

it('asks for room only when the cells would be too small, and then for enough', () => {
  expect(shortfall(HARD, size(760, 500))).toEqual(size(0));
  expect(shortfall(HARD, size(500, 600))).toEqual(size(492, 0));
});
