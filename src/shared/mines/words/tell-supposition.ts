import type { Step, StepOf } from '../solver/proof';
import { COUNTING, SUPPOSING } from './english/steps';
import type { Sentence } from './explanation';
import type { SceneBuilder } from './scene-builder';
import { sumOf, type Conclude } from './tell-step';

/** A step that holds only under a supposition, in words that cannot be taken for a fact. */
export function tellSupposed(builder: SceneBuilder, { rule, numbers, safe, bombs }: Step): Sentence {
  const isBomb = bombs.length > 0;
  const cells = isBomb ? builder.cells('supposed-bomb', bombs) : builder.cells('supposed-safe', safe);
  if (rule === 'suppose') return SUPPOSING.suppose(cells, isBomb);
  if (isBomb) return SUPPOSING.needs(builder.numbers(numbers), cells);
  return (rule === 'full' ? SUPPOSING.full : SUPPOSING.rulesOut)(builder.numbers(numbers), cells);
}

/** The end of a supposition, or a claim whose opposite fits no layout at all. */
export function tellRefutation(
  builder: SceneBuilder,
  step: StepOf<'clash' | 'exhaustion'>,
  conclude: Conclude,
): Sentence[] {
  const isBomb = step.bombs.length > 0;
  const failure =
    step.rule === 'clash'
      ? tellClash(builder, step)
      : [
          ...(step.total ? [COUNTING.left(step.total)] : []),
          SUPPOSING.noWay(builder.numbers(step.numbers), conclude(isBomb), isBomb),
        ];
  return [...failure, SUPPOSING.so(conclude(isBomb), isBomb)];
}

function tellClash(builder: SceneBuilder, { total, tooMany, numbers, groups }: StepOf<'clash'>): Sentence[] {
  if (!total) return [(tooMany ? SUPPOSING.tooMany : SUPPOSING.tooFew)(builder.numbers(numbers))];
  const [first, second] = groups;
  if (!first) return [tooMany ? SUPPOSING.overTotal() : SUPPOSING.noRoom(total.cells.length, total)];

  const sum = sumOf(groups);
  const sources = builder.numbers(numbers);
  const outlined = second ? builder.groups(groups, sum) : builder.group(first);
  if (tooMany) return [SUPPOSING.needTooMany(sources, sum.bombs, outlined, total)];
  return [
    SUPPOSING.roomInGroups(sources, sum.bombs, outlined),
    SUPPOSING.noRoomOutside(total.cells.length - outlined.size, total),
  ];
}
