import type { Size } from '../../grid';
import type { Pattern } from '../patterns';
import type { Reading } from '../proof';
import { indexByCell } from '../puzzle';
import { numberedPattern, patternOf, type Deduction } from './deduction';
import { cut, decides, derive, plainFact, remainder } from './facts';
import { findRows } from './rows';

/** Everything that two numbers decide. A 1-2 that is part of a longer pattern gives way to it. */
export function findByTwoNumbers(size: Size, readings: readonly Reading[]): Deduction[] {
  const rows = findRows(size, readings);
  const isInRow = ({ pattern, last }: Deduction): boolean =>
    pattern.id === '1-2' && rows.some((row) => last.numbers.every((each) => row.last.numbers.includes(each)));
  return [...rows, ...findPairs(readings).filter((pair) => !isInRow(pair))];
}

export function findPairs(readings: readonly Reading[]): Deduction[] {
  const touching = indexByCell(readings);
  const found: Deduction[] = [];
  for (const number of readings) {
    for (const other of touching(number.cells)) {
      for (const isBomb of [false, true]) {
        const shared = cut(plainFact(other, !isBomb), (cell) => number.cells.includes(cell));
        if (shared.least <= 0) continue;
        const fact = remainder(number, [shared], isBomb);
        if (decides(fact)) found.push({ pattern: namePair([other, number]), ...derive(fact) });
      }
    }
  }
  return found;
}

function namePair(pair: readonly Reading[]): Pattern {
  const sorted = pair.toSorted((a, b) => a.needs - b.needs || a.at - b.at);
  const name = sorted.map(({ needs }) => needs).join('-');
  return name === '1-1' || name === '1-2' ? numberedPattern(name, sorted) : patternOf('overlap', sorted);
}
