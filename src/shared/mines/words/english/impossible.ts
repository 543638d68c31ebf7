import { countOf } from '../../../words';
import { cellName, type Size } from '../../grid';
import type { Impossibility } from '../../solver/impossible';

export function tellImpossibility(size: Size, why: Impossibility): string {
  return `The position is impossible: ${cause(size, why)}.`;
}

function cause(size: Size, why: Impossibility): string {
  if (why.kind === 'number')
    return `the ${why.value} at ${cellName(size, why.at)} touches ${countOf(why.room, 'covered cell')}`;
  if (why.kind === 'numbers')
    return `the numbers${why.at === undefined ? '' : ` around ${cellName(size, why.at)}`} contradict each other`;
  const total = `it has ${countOf(why.bombs, 'bomb')}`;
  if (why.bombs < why.fewest) return `${total}, but the numbers need at least ${why.fewest}`;
  if (why.bombs > why.most) return `${total}, but there is room for only ${why.most}`;
  return `${total}, and no layout with that many fits the numbers`;
}
