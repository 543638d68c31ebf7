import type { Field } from './field';
import type { Energy } from './kinds';
import type { Landing } from './landing';
import type { Path } from './path';

export interface Shot {
  readonly kind: Energy;
  readonly firedAt: number;
  readonly landsAt: number;
  /** The field that it flies through. */
  readonly before: Field;
  readonly path: Path;
  readonly landing: Landing;
}

/** A shot is settled as it is fired, so this is how things stand once the latest one has landed. */
export interface Aftermath {
  readonly field: Field;
  /** The score without the time bonus. */
  readonly points: number;
  readonly latestShot?: Shot;
}
