import type { Position } from '../../../../../src/shared/mines/position';
import type { Group, Proof, Quota, Step } from '../../../../../src/shared/mines/solver/proof';
import { cellsWhere, touch } from './brute-force';

// Checks a proof as a sceptical reader would: each step from what it cites, and with none of the solver's code.

const sorted = (cells: readonly number[]): string => cells.toSorted((a, b) => a - b).join();

export function holds({ bound, bombs }: Pick<Group, 'bound' | 'bombs'>, found: number): boolean {
  return (bound === 'at-least' || found <= bombs) && (bound === 'at-most' || found >= bombs);
}

/** Whether the claims hold in every layout that fits the premises, or undefined if none fits. */
function follows(premises: readonly Group[], claims: readonly Group[]): boolean | undefined {
  const cells = [...new Set([...premises, ...claims].flatMap((group) => group.cells))];
  const tester = (groups: readonly Group[]) => {
    const masks = groups.map((group) =>
      group.cells.reduce((mask, cell) => mask | (1 << cells.indexOf(cell)), 0),
    );
    return (layout: number) => groups.every((group, index) => holds(group, bitsIn(layout & masks[index])));
  };
  const [fits, agrees] = [tester(premises), tester(claims)];
  let verdict: boolean | undefined;
  for (let layout = 0; layout < 1 << cells.length; layout++)
    if (fits(layout)) verdict = (verdict ?? true) && agrees(layout);
  return verdict;
}

function bitsIn(mask: number): number {
  let count = 0;
  for (; mask > 0; mask &= mask - 1) count++;
  return count;
}

function conclusionsOf({ safe, bombs, leaves, groups }: Step): Group[] {
  const exactly = (cells: readonly number[], count: number): Group => ({
    cells,
    bound: 'exactly',
    bombs: count,
  });
  return [exactly(safe, 0), exactly(bombs, bombs.length), ...groups, ...(leaves ? [leaves] : [])];
}

/** What is wrong with a proof, if anything. An `earlier` step is taken on trust. */
export function flawsIn(position: Position, knownBombs: readonly number[], proof: Proof): string[] {
  const hidden = cellsWhere(position, false);
  const flaws: string[] = [];
  let known = new Set(knownBombs.map((cell) => `${cell} true`));
  let beforeSupposing = known;
  const left: Group[] = [];
  const isRead = (quota: Quota, cells: number[], bombs: number): boolean =>
    sorted([...quota.cells, ...quota.knownBombs, ...quota.knownSafe]) === sorted(cells) &&
    quota.needs === bombs - quota.knownBombs.length &&
    quota.knownBombs.every((cell) => known.has(`${cell} true`)) &&
    quota.knownSafe.every((cell) => known.has(`${cell} false`));

  for (const step of proof.steps) {
    const { rule, numbers, total } = step;
    for (const number of numbers) {
      const around = hidden.filter((cell) => touch(position, number.at, cell));
      if (!isRead(number, around, position.numbers[number.at])) flaws.push(`${rule} misreads a number`);
    }
    if (total && !isRead(total, hidden, position.bombTotal)) flaws.push(`${rule} misreads the total`);

    const quotas = [...numbers, ...(total ? [total] : [])];
    const premises = quotas.map(({ cells, needs }): Group => ({ cells, bound: 'exactly', bombs: needs }));
    if (rule === 'suppose') [beforeSupposing, known] = [known, new Set(known)];
    else if (rule === 'clash') {
      if (follows(premises, []) !== undefined) flaws.push('there is no clash');
      known = beforeSupposing;
    } else if (
      rule !== 'earlier' &&
      !follows([...premises, ...(step.supposed ? [] : left)], conclusionsOf(step))
    ) {
      flaws.push(`${rule} does not follow`);
    }
    if (step.leaves) left.push(step.leaves);
    for (const cell of step.safe) known.add(`${cell} false`);
    for (const cell of step.bombs) known.add(`${cell} true`);
  }
  return known.has(`${proof.cell} ${proof.isBomb}`) ? flaws : [...flaws, 'the claim is not reached'];
}
