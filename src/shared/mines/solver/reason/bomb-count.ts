import type { Budget } from '../budget';
import type { Quota, Reading } from '../proof';
import { growFacts } from './chains';
import { longDeduction, type Deduction } from './deduction';
import { cut, decides, derive, leastIn, remainder, shareOf, type Fact, type Part } from './facts';
import { pack } from './packing';

const MOST_NUMBERS_PER_GROUP = 3;

/** Deductions from separate groups that account for all the bombs that are left, or for all the safe cells. */
export function findByBombCount(readings: readonly Reading[], total: Quota, budget: Budget): Deduction[] {
  const facts: Fact[] = [];
  let size = 0;
  for (const fresh of growFacts(readings, budget)) {
    facts.push(...fresh);
    const found = [false, true].flatMap((isBomb) => {
      const parts = packAgainst(total, facts, !isBomb, budget);
      return leastIn(parts) === shareOf(total, !isBomb) ? conclusions(total, parts, isBomb) : [];
    });
    if (found.length > 0) return found.map(derive).map(({ lead, last }) => longDeduction(lead, last));
    if (++size === MOST_NUMBERS_PER_GROUP) break;
  }
  return [];
}

/** The best packing of bombs, or of safe cells. None, if the facts could not reach the total even when added up whole. */
export function packAgainst(
  total: Quota,
  facts: readonly Fact[],
  isBomb: boolean,
  budget: Budget,
): readonly Part[] {
  const alike = facts.filter((fact) => fact.isBomb === isBomb);
  const ceiling = alike.reduce((sum, { least }) => sum + least, 0);
  return ceiling < shareOf(total, isBomb) ? [] : pack(alike, budget);
}

/** The cells outside the parts. If there are none, the count makes each part exact, and that may tell its number more. */
function conclusions(total: Quota, parts: readonly Part[], isBomb: boolean): Fact[] {
  const outside = remainder(total, parts, isBomb);
  if (decides(outside)) return [outside];
  return parts
    .map((part) => {
      const others = parts.filter((other) => other !== part);
      const counted = cut(remainder(total, others, isBomb), () => true);
      return remainder(part.fact.quota, [...part.fact.parts, counted], !isBomb);
    })
    .filter(decides);
}
