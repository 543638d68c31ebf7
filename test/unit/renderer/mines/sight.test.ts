import { expect, it } from 'vitest';
import {
  centredOn,
  isInSight,
  keepingPlace,
  nudgedTo,
  wholeRows,
} from '../../../../src/renderer/mines/board/sight';

const square = (start, length) => ({ columns: { start, length }, rows: { start, length } });
const at = (row, column = row) => ({ row, column });

it('counts a cell as in view only when all of it is', () => {
  expect([10, 11, 19, 20].map((row) => isInSight(square(10.5, 10), at(row, 15)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

it('counts whole rows, and never none', () => {
  expect([0.4, 7.6, 7.99].map((length) => wholeRows(square(0, length)))).toEqual([1, 7, 8]);
});

it('centres a cell', () => {
  expect(centredOn(square(0, 9), at(50))).toEqual(square(46, 9));
});

it('moves only as far as a cell and its margin need', () => {
  expect([10, 15, 19].map((cell) => nudgedTo(square(10, 10), at(cell), 1).rows.start)).toEqual([9, 10, 11]);
  expect(nudgedTo(square(10, 1), at(3), 1)).toEqual(square(3, 1));
});

it('keeps the cursor where it was in the view, and whole', () => {
  expect(keepingPlace(square(10, 20), square(0, 10), at(14))).toEqual(square(12.25, 10));
  expect(keepingPlace(square(10, 20), square(0, 10), at(29))).toEqual(square(20, 10));
});

it('keeps the middle when the player has scrolled away from the cursor', () => {
  expect(keepingPlace(square(10, 20), square(0, 10), at(0))).toEqual(square(15, 10));
});
