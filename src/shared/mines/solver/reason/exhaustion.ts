import type { Budget } from '../budget';
import { bombRange, survey } from '../count/survey';
import type { Reading } from '../proof';
import { asClue, indexByCell, linkedTo, type Claim } from '../puzzle';
import { BLANK_STEP, concluding, longDeduction, type Deduction } from './deduction';
import type { Knowledge } from './knowledge';

/** The last resort, for a claim that is known to be certain: numbers that force it, with none to spare if the budget allows. */
export function proveByExhaustion(
  { total, readings }: Knowledge,
  cellCount: number,
  { cell, isBomb }: Claim,
  budget: Budget,
): Deduction {
  const denial = asClue({ cell, isBomb: !isBomb });
  const forces = (numbers: readonly Reading[], usesTotal: boolean): boolean => {
    const constraints = [...numbers.map(({ cells, needs }) => ({ cells, bombs: needs })), denial];
    const denied = { cellCount, hidden: total.cells, bombs: total.needs, constraints };
    return budget.attempt(() => !(usesTotal ? survey : bombRange)(denied, budget)) ?? false;
  };

  const linked = linkedTo(indexByCell(readings), [cell]);
  const usesTotal = !forces(linked, false);
  let numbers = usesTotal ? [...new Set([...linked, ...readings])] : linked;
  for (const spare of numbers.toReversed()) {
    const fewer = numbers.filter((number) => number !== spare);
    if (forces(fewer, usesTotal)) numbers = fewer;
  }
  const grounds = { numbers, total: usesTotal ? total : undefined };
  return longDeduction([], { ...BLANK_STEP, rule: 'exhaustion', ...grounds, ...concluding([cell], isBomb) });
}
