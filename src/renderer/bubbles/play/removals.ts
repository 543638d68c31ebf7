import { bubblesOf, type Field, looseCells } from '../../../shared/bubbles/field';
import type { Shot } from '../../../shared/bubbles/game';
import type { RemovedSet } from '../../../shared/bubbles/landing';

/** A set that has left the field, and the game time at which it is seen to go. */
export interface Removal {
  readonly set: RemovedSet;
  readonly at: number;
  /** When its shot lands. Until then its bubbles are still part of the field. */
  readonly landsAt: number;
  readonly popUp?: { readonly points: number; readonly remark?: string };
}

/** No part of a removal's animation lasts longer. */
export const REMOVAL_MILLISECONDS = 950;

const STEP_MILLISECONDS = 120;
const LONGEST_CHAIN_MILLISECONDS = 720;
/** More would hide each other, so a longer chain shows its total. */
const MOST_POP_UPS = 3;

/** A shot's sets, one after another. */
export function removalsOf({ landing: { sets, points }, landsAt }: Shot): Removal[] {
  const step = Math.min(STEP_MILLISECONDS, LONGEST_CHAIN_MILLISECONDS / sets.length);
  const scoring = sets.filter((set) => set.points > 0);
  const popUpOf = (set: RemovedSet): Removal['popUp'] => {
    if (scoring.length > MOST_POP_UPS)
      return set === scoring[0] ? { points, remark: `chain of ${scoring.length}` } : undefined;
    const remark = set.multiplier > 1 ? `×${set.multiplier}` : undefined;
    return set.points > 0 ? { points: set.points, remark } : undefined;
  };
  return sets.map((set, index) => ({ set, landsAt, at: landsAt + index * step, popUp: popUpOf(set) }));
}

/** The bubbles of a level that hang from nothing, falling as play starts. */
export function openingFall(field: Field): Removal[] {
  const bubbles = bubblesOf(field, looseCells(field));
  const set: RemovedSet = { cause: 'fall', origin: 0, bubbles, multiplier: 0, points: 0 };
  return bubbles.length > 0 ? [{ set, landsAt: 0, at: 0 }] : [];
}
