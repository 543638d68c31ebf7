import { JavaRandom } from '../java-random';
import { energiesOn, type Field } from './field';
import type { Energy } from './kinds';

export const QUEUE_LENGTH = 3;

const SEED_RANGE = 2 ** 30;

export interface Queue {
  /** The first is on the cannon. Empty once no energy is left on the field. */
  readonly bubbles: readonly Energy[];
  /** Decides the next draws. */
  readonly seed: number;
}

/** Fills the queue to its length, and draws again, in its place, any type that has left the field. */
export function refillQueue({ bubbles, seed }: Queue, field: Field, length: number): Queue {
  const random = new JavaRandom(seed);
  // Taken first, because the first number is nearly the same for seeds that are close together.
  const nextSeed = random.nextInt(SEED_RANGE);
  const energies = energiesOn(field);
  if (energies.length === 0) return { bubbles: [], seed };

  const refilled = Array.from({ length }, (_, place) => {
    const queued = bubbles[place];
    return queued && energies.includes(queued) ? queued : energies[random.nextInt(energies.length)];
  });
  return { bubbles: refilled.filter((energy) => energy !== undefined), seed: nextSeed };
}
