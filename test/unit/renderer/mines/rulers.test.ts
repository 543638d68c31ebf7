import { expect, it } from 'vitest';
import { labelledLines } from '../../../../src/renderer/mines/board/rulers';

it('labels every line that has the room', () => {
  expect(labelledLines(4, 22, 18)).toEqual([0, 1, 2, 3]);
});

it('keeps round numbers as cells shrink, and leaves out one that the end would cut', () => {
  expect(labelledLines(30, 4, 18).map((line) => line + 1)).toEqual([5, 10, 15, 20, 25]);
});

it('never lets labels touch', () => {
  for (let side = 1; side <= 30; side++) {
    const [first, second] = labelledLines(100, side, 18);
    expect((second - first) * side).toBeGreaterThanOrEqual(18);
  }
});
