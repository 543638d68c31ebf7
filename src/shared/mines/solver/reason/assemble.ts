import { difficultyOf } from '../patterns';
import type { Proof, Step } from '../proof';
import type { Claim } from '../puzzle';
import { BLANK_STEP, givensOf, stepsOf } from './deduction';
import type { Finding } from './knowledge';

/** Findings that a proof shows before its last. Any before those are summed up. */
const MOST_PREMISES_SHOWN = 6;

export function assembleProof(finding: Finding, claim: Claim): Proof {
  const findings = inOrder(finding);
  const { pattern } = findings.reduce((hardest, other) =>
    difficultyOf(other.pattern.id) >= difficultyOf(hardest.pattern.id) ? other : hardest,
  );
  return { ...claim, pattern, steps: mergePlainBombs(dropUnused(shorten(findings))) };
}

/** All the steps behind a finding, and then its own. */
export function lineOf(finding: Finding): Step[] {
  return dropUnused(inOrder(finding).flatMap(stepsOf));
}

/** Each finding comes after its premises. */
function inOrder(last: Finding): Finding[] {
  const found = new Set<Finding>();
  const visit = (finding: Finding): void => {
    if (found.has(finding)) return;
    finding.premises.forEach(visit);
    found.add(finding);
  };
  visit(last);
  return [...found];
}

/** A count of the bombs rests on every bomb found, and nobody wants to see those found again. */
function shorten(findings: readonly Finding[]): Step[] {
  const involved = findings.filter(({ last }) => !isPlainBombs(last));
  const count = findings.findLastIndex(({ pattern }) => pattern.id === 'bomb-count');
  const isLong = (count < 0 ? involved : findings).length > MOST_PREMISES_SHOWN + 1;
  const first = isLong ? Math.max(count, findings.length - 1 - MOST_PREMISES_SHOWN) : 0;
  const shown = findings.slice(first).flatMap(stepsOf);
  if (first === 0) return shown;

  const used = new Set(shown.flatMap(givensOf));
  const summed = (side: 'safe' | 'bombs'): number[] =>
    [...new Set(findings.slice(0, first).flatMap(({ last }) => last[side]))].filter((cell) => used.has(cell));
  return [{ ...BLANK_STEP, rule: 'earlier', safe: summed('safe'), bombs: summed('bombs') }, ...shown];
}

/** Leaves out the safe cells that no later step uses, or that an earlier one has found. */
function dropUnused(steps: readonly Step[]): Step[] {
  const untold = new Set(steps.flatMap(givensOf));
  return steps.flatMap((step, index) => {
    if (index === steps.length - 1 || (step.rule !== 'full' && step.rule !== 'groups')) return step;
    const safe = step.safe.filter((cell) => untold.delete(cell));
    return safe.length === 0 && step.safe.length > 0 ? [] : { ...step, safe };
  });
}

/** Numbers that plainly have no cell to spare are many and alike, so they share the first step. */
function mergePlainBombs(steps: readonly Step[]): Step[] {
  const plain = steps.slice(0, -1).filter(isPlainBombs);
  if (plain.length < 2) return [...steps];
  const numbers = plain.flatMap((step) => step.numbers);
  const bombs = [...new Set(plain.flatMap((step) => step.bombs))];
  return [
    { ...BLANK_STEP, rule: 'last-cells', numbers, bombs },
    ...steps.filter((step) => !plain.includes(step)),
  ];
}

function isPlainBombs({ rule, numbers, supposed }: Step): boolean {
  return rule === 'last-cells' && !supposed && numbers.every(({ knownSafe }) => knownSafe.length === 0);
}
