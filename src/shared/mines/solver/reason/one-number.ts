import type { Reading } from '../proof';
import { BLANK_STEP, patternOf, type Deduction } from './deduction';
import type { Knowledge } from './knowledge';

/** Full numbers and last cells. Each is read with only the findings that it needs, to keep its proof short. */
export function findByOneNumber(knowledge: Knowledge): Deduction[] {
  return knowledge.readings.flatMap((reading) => {
    const { cells, needs } = reading;
    if (needs === 0) return fullNumber(knowledge.readWithOnly(reading, true), cells);
    return needs === cells.length ? lastCells(knowledge.readWithOnly(reading, false)) : [];
  });
}

function fullNumber(number: Reading, safe: readonly number[]): Deduction {
  const numbers = [number];
  const last = { ...BLANK_STEP, rule: 'full', number, numbers, safe } as const;
  return { pattern: patternOf('full-number', numbers), lead: [], last };
}

function lastCells(number: Reading): Deduction {
  const numbers = [number];
  const last = { ...BLANK_STEP, rule: 'last-cells', numbers, bombs: number.cells } as const;
  return { pattern: patternOf('last-cells', numbers), lead: [], last };
}
