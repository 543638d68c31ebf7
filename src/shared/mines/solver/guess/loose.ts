import type { Survey } from '../count/survey';

/** 1 for each undecided cell that touches no number. */
export function markLoose({ rest, chances }: Survey): Uint8Array {
  const loose = new Uint8Array(rest.cellCount);
  for (const cell of rest.hidden) loose[cell] = Number(chances[cell] !== 1);
  for (const constraint of rest.constraints) for (const cell of constraint.cells) loose[cell] = 0;
  return loose;
}
