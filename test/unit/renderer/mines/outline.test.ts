import { expect, it } from 'vitest';
import { looksOf } from '../../../../src/renderer/mines/coach/mark-looks';
import { outlineOf, piecesOf } from '../../../../src/renderer/mines/coach/outline';

function marked(...rows: string[]) {
  const cells = [...rows.join('')].flatMap((symbol, cell) => (symbol === '#' ? [cell] : []));
  return [{ width: rows[0].length, height: rows.length }, cells] as const;
}

const points = (path: string) => path.split(/[ML]/).filter(Boolean);

it('outlines a cell within its edge', () => {
  expect(new Set(points(outlineOf(...marked('..', '.#'), 0.1)))).toEqual(
    new Set(['1.1 1.1', '1.9 1.1', '1.9 1.9', '1.1 1.9']),
  );
});

it('runs round an inner corner without a gap, and draws nothing between two cells of a group', () => {
  const ends = points(outlineOf(...marked('#.', '##'), 0.1));
  expect(ends).toHaveLength(2 * 8);
  expect(ends).toContain('0.9 1.1');
  for (const end of ends) expect(ends.filter((other) => other === end)).toHaveLength(2);
});

it('does not join cells across a corner, or round the edge of the board', () => {
  expect(piecesOf(...marked('.##', '#..', '#.#'))).toEqual([[1, 2], [3, 6], [8]]);
});

it('gives each number and group of a scene a colour and a sign of its own', () => {
  const roles = ['number', 'group', 'known-bomb', 'number', 'group', 'safe'] as const;
  const looks = looksOf(roles.map((role) => ({ role, cells: [] }))).map(({ look }) => look);
  expect(new Set(looks.map(({ colour }) => colour)).size).toBe(roles.length);
  expect(new Set(looks.map(({ sign }) => sign)).size).toBe(roles.length);
});
