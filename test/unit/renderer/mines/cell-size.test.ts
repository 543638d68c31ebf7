import { expect, it } from 'vitest';
import { cellPixels } from '../../../../src/renderer/mines/board/cell-size';

const HARD = { width: 30, height: 16 };
const ROOM = { width: 1000, height: 800 };

it('fits cells to the room in whole device pixels', () => {
  expect([1, 1.25, 2].map((ratio) => cellPixels(HARD, ROOM, 1, ratio))).toEqual([32, 40, 64]);
});

it('keeps cells large enough to hit, and no larger than is useful', () => {
  expect(cellPixels({ width: 100, height: 100 }, ROOM, 1, 1)).toBe(22);
  expect(cellPixels({ width: 2, height: 2 }, ROOM, 1, 1)).toBe(96);
});
