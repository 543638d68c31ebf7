import { compareNames } from './names';
import { wholeSeconds } from './time';

interface Entry {
  readonly milliseconds: number;
  readonly name: string;
}

// Times that read the same go by name.

/** Fastest first where whole seconds are shown: in the console, and in Bubbles. */
export function compareTimeThenName(a: Entry, b: Entry): number {
  return wholeSeconds(a.milliseconds) - wholeSeconds(b.milliseconds) || compareNames(a.name, b.name);
}

/** Fastest first where hundredths are shown: for Minesweeper in the window. */
export function compareHundredthsThenName(a: Entry, b: Entry): number {
  return Math.floor(a.milliseconds / 10) - Math.floor(b.milliseconds / 10) || compareNames(a.name, b.name);
}
