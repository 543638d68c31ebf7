import { compareNames } from '../names';
import { formatTime, wholeSeconds } from '../time';
import type { MinesScore } from './schemas';

/** Fastest first by whole seconds, which is what the player sees; equal times by name. */
export function compareMinesScores(a: MinesScore, b: MinesScore): number {
  return wholeSeconds(a.milliseconds) - wholeSeconds(b.milliseconds) || compareNames(a.name, b.name);
}

/** The fastest entries as text, a line each. */
export function highScoreLines(scores: readonly MinesScore[], limit = Infinity): string {
  return scores
    .toSorted(compareMinesScores)
    .slice(0, limit)
    .map(({ milliseconds, name }) => `${formatTime(milliseconds).padStart(10)}    ${name}\n`)
    .join('');
}

export function topFive(scores: readonly MinesScore[]): string {
  return highScoreLines(scores, 5);
}
