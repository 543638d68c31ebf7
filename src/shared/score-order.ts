import { compareNames } from './names';
import { wholeSeconds } from './time';

interface Entry {
  readonly milliseconds: number;
  readonly name: string;
}

/** Fastest first by whole seconds, which is what the player sees; equal times by name. */
export function compareTimeThenName(a: Entry, b: Entry): number {
  return wholeSeconds(a.milliseconds) - wholeSeconds(b.milliseconds) || compareNames(a.name, b.name);
}
