import { placeOf, type Size } from '../../../shared/mines/grid';

/** For each side of a cell: the step out through it, and the step along it. */
const SIDES = [
  [0, -1, 1, 0],
  [1, 0, 0, 1],
  [0, 1, -1, 0],
  [-1, 0, 0, -1],
] as const;

/** An SVG path, in cells, that runs round a set of cells at `inset` within their edge. */
export function outlineOf(size: Size, cells: readonly number[], inset: number): string {
  const has = membership(size, cells);
  const edges = cells.flatMap((cell) => {
    const { row: y, column: x } = placeOf(size, cell);
    return SIDES.filter(([outX, outY]) => !has(x + outX, y + outY)).map(([outX, outY, alongX, alongY]) => {
      // An edge stops short at an outer corner, and runs on at an inner one.
      const endAt = (way: number): string => {
        const [nextX, nextY] = [x + way * alongX, y + way * alongY];
        const reach = 0.5 + (has(nextX, nextY) ? (has(nextX + outX, nextY + outY) ? inset : 0) : -inset);
        const point = (centre: number, out: number, along: number): number =>
          Number((centre + 0.5 + out * (0.5 - inset) + way * along * reach).toFixed(3));
        return `${point(x, outX, alongX)} ${point(y, outY, alongY)}`;
      };
      return `M${endAt(-1)}L${endAt(1)}`;
    });
  });
  return edges.join('');
}

/** The pieces into which a set of cells falls when only shared sides join them. Each is in reading order. */
export function piecesOf(size: Size, cells: readonly number[]): number[][] {
  const left = new Set(cells.toSorted((a, b) => a - b));
  const pieces: number[][] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const cell of piece) {
      const { row, column } = placeOf(size, cell);
      for (const [right, down] of SIDES) {
        const next = cellAt(size, column + right, row + down);
        if (left.delete(next)) piece.push(next);
      }
    }
    pieces.push(piece.sort((a, b) => a - b));
  }
  return pieces;
}

function membership(size: Size, cells: readonly number[]): (x: number, y: number) => boolean {
  const members = new Set(cells);
  return (x, y) => members.has(cellAt(size, x, y));
}

/** No cell has the number that this gives for a place off the board. */
function cellAt({ width }: Size, x: number, y: number): number {
  return x < 0 || x >= width ? -1 : y * width + x;
}
