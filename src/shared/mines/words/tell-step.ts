import type { Count, Group, Reading, Step, StepOf } from '../solver/proof';
import { NOUNS } from './english/nouns';
import { COUNTING, STEPS, type Carried } from './english/steps';
import type { Sentence } from './explanation';
import type { Noun } from './sentence';
import type { SceneBuilder } from './scene-builder';

/** Mentions the safe cells or the bombs that a step decides. */
export type Conclude = (isBomb: boolean) => Noun;

type Direct = Exclude<Step, { rule: 'suppose' | 'clash' | 'exhaustion' }>;

/** Tells a step that supposes nothing. Mentions are made in the order in which they are read. */
export function tellStep(builder: SceneBuilder, step: Direct, conclude: Conclude): Sentence[] {
  switch (step.rule) {
    case 'full':
      return [tellFull(builder, step.number, conclude)];
    case 'last-cells': {
      const [first, second] = step.numbers;
      const numbers = builder.numbers(step.numbers);
      if (first && !second) return [STEPS.lastCells(numbers, first, conclude(true))];
      return [STEPS.manyLastCells(numbers, conclude(true))];
    }
    case 'groups':
      return tellGroups(builder, step, conclude);
    case 'count':
      return tellCount(builder, step, conclude);
    case 'row':
      return tellRow(builder, step, conclude);
    case 'earlier': {
      const sides = [true, false].filter((isBomb) => (isBomb ? step.bombs : step.safe).length > 0);
      return [STEPS.earlier(sides.map((isBomb) => ({ cells: conclude(isBomb), isBomb })))];
    }
  }
}

function tellFull(builder: SceneBuilder, reading: Reading, conclude: Conclude): Sentence {
  const number = builder.number(reading);
  if (reading.value === 0) return STEPS.blank(number, conclude(false));
  const itsBombs = builder.mention(
    { role: 'known-bomb', cells: reading.knownBombs },
    NOUNS.itsBombs(reading.value),
  );
  return STEPS.full(number, itsBombs, conclude(false));
}

function tellGroups(builder: SceneBuilder, step: StepOf<'groups'>, conclude: Conclude): Sentence[] {
  const told = step.groups.flatMap((group) => tellSource(builder, group));
  const number = builder.number(step.number);
  const about = { number, quota: step.number, carried: carriedBy(builder, step), also: told.length > 0 };
  if (step.leaves) return [...told, STEPS.leaves(about, carry(builder, step.leaves))];
  return [
    ...told,
    step.bombs.length > 0 ? STEPS.short(about, conclude(true)) : STEPS.filled(about, conclude(false)),
  ];
}

/** Why a number's group holds what it does. Nothing, for a group that an earlier step left. */
function tellSource(builder: SceneBuilder, group: Group): Sentence[] {
  const { source, bound, cells, bombs } = group;
  if (!source) return [];
  if (bound !== 'at-least') {
    return [
      (bound === 'exactly' ? STEPS.holds : STEPS.allows)(
        builder.number(source),
        source,
        builder.group(group),
      ),
    ];
  }
  const outside = builder.cells(
    'supposed-bomb',
    source.cells.filter((cell) => !cells.includes(cell)),
  );
  return [STEPS.overflows(builder.number(source), outside, bombs, builder.group(group))];
}

function tellCount(builder: SceneBuilder, step: StepOf<'count'>, conclude: Conclude): Sentence[] {
  const { total, groups, numbers, leaves, bombs } = step;
  if (groups.length === 0 && !leaves) {
    return [bombs.length > 0 ? COUNTING.justRoom(total, conclude(true)) : COUNTING.noneLeft(conclude(false))];
  }
  const plain = groups.filter(({ source }) => source);
  const told =
    plain.length > 1
      ? [COUNTING.groups(builder.numbers(numbers), sumOf(plain), builder.groups(plain, sumOf(plain)), total)]
      : plain.flatMap((group) => tellSource(builder, group));
  const carried = carriedBy(builder, step);
  if (carried.length > 0) told.push(COUNTING.carried(carried, told.length > 0));
  if (leaves) told.push(COUNTING.leaves(carry(builder, leaves)));
  else told.push(bombs.length > 0 ? COUNTING.short(conclude(true)) : COUNTING.filled(conclude(false)));
  return [COUNTING.left(total), ...told];
}

function tellRow(builder: SceneBuilder, { ends, safe }: StepOf<'row'>, conclude: Conclude): Sentence[] {
  const [{ two, one, bomb }, other] = ends;
  return [
    STEPS.rowEnd(builder.number(two), two, builder.number(one), builder.cells('bomb', [bomb])),
    STEPS.rowOtherEnd(builder.cells('bomb', [other.bomb])),
    ...(safe.length > 0 ? [STEPS.rowFilled(conclude(false))] : []),
  ];
}

function carriedBy(builder: SceneBuilder, { groups }: Step): Carried[] {
  return groups.filter(({ source }) => !source).map((group) => carry(builder, group));
}

function carry(builder: SceneBuilder, group: Group): Carried {
  return { cells: builder.group(group), count: group };
}

/** The bombs in separate groups, none of which is bounded the opposite way to another. */
export function sumOf(groups: readonly Group[]): Count {
  const bound = groups.find((group) => group.bound !== 'exactly')?.bound ?? 'exactly';
  return { bound, bombs: groups.reduce((sum, { bombs }) => sum + bombs, 0) };
}
