import { placeOf, type Size } from '../../grid';
import type { Group, Reading, RowEnd } from '../proof';
import { numberedPattern, without, type Deduction } from './deduction';

const SHAPES = [
  { id: '1-2-1', needs: [1, 2, 1] },
  { id: '1-2-2-1', needs: [1, 2, 2, 1] },
] as const;

/** Each 1-2-1 and 1-2-2-1, across or down. Both read the same backwards, so that covers every rotation. */
export function findRows(size: Size, readings: readonly Reading[]): Deduction[] {
  const readingAt = new Map(readings.map((reading) => [reading.at, reading]));
  const found: Deduction[] = [];
  for (const { at } of readings.filter(({ needs }) => needs === 1)) {
    for (const { id, needs } of SHAPES) {
      const fitsAcross = placeOf(size, at).column + needs.length <= size.width;
      for (const stride of fitsAcross ? [1, size.width] : [size.width]) {
        const row = needs.flatMap((needed, index) => {
          const reading = readingAt.get(at + index * stride);
          return reading?.needs === needed ? reading : [];
        });
        const deduction = row.length === needs.length && solveRow(id, row);
        if (deduction) found.push(deduction);
      }
    }
  }
  return found;
}

function solveRow(id: (typeof SHAPES)[number]['id'], numbers: readonly Reading[]): Deduction | undefined {
  const first = endOf(numbers);
  const second = endOf(numbers.toReversed());
  if (!first || !second) return undefined;
  const bombs = [second.bomb, first.bomb];
  const isFilled = ({ cells, needs }: Reading): boolean =>
    cells.length - without(cells, bombs).length === needs;
  if (!numbers.every(isFilled)) return undefined;

  const safe = without([...new Set(numbers.flatMap(({ cells }) => cells))], bombs);
  const ends = [first, second] as const;
  const last = { rule: 'row', ends, numbers, groups: ends.map(sharedGroup), safe, bombs } as const;
  return { pattern: numberedPattern(id, numbers), lead: [], last };
}

/** The 1-2 at the start of a row, if the 2 has just one cell that the 1 does not touch. */
function endOf([one, two]: readonly Reading[]): RowEnd | undefined {
  if (!one || !two) return undefined;
  const [bomb, ...others] = without(two.cells, one.cells);
  return bomb !== undefined && others.length === 0 ? { one, two, bomb } : undefined;
}

function sharedGroup({ one, two, bomb }: RowEnd): Group {
  return { cells: without(two.cells, [bomb]), bound: 'at-most', bombs: 1, source: one };
}
