import type { Guess, Risk } from '../guess/choose';
import { percentSafe, ROUNDING_ERROR, sentences, type Names } from './phrases';

/** Says why a guess was chosen, and owns up when it is not the safest. */
export function tellGuess(names: Names, guess: Guess, safest: Risk, flags: ReadonlySet<number>): string {
  const name = names.cell(guess.cell);
  if (flags.has(guess.cell)) {
    return sentences(
      'no cell is certainly safe, and all that might be are flagged',
      `take the flag off ${name} first`,
    );
  }
  const prospects = tellProspects(name, guess.progress ?? 0);
  if (guess.safety >= safest.safety - ROUNDING_ERROR) {
    return sentences(`no cell is certainly safe, and none has better odds than ${name}`, ...prospects);
  }
  const best = percentSafe(1 - safest.safety);
  const rival = `${names.cell(safest.cell)} is ${best > percentSafe(1 - guess.safety) ? `${best}% safe` : 'slightly safer'}`;
  const reason = flags.has(safest.cell) ? 'you have flagged it' : `${name} should tell you more`;
  return sentences('no cell is certainly safe', `${rival}, but ${reason}`, ...prospects);
}

/** Says how a guess that the player had to make compared with the best there was. */
export function tellForcedGuess(names: Names, taken: Risk, safest: Risk): string {
  const percent = percentSafe(1 - taken.safety);
  const best = percentSafe(1 - safest.safety);
  const comparison =
    best > percent
      ? `the best odds were ${best}%, at ${names.cell(safest.cell)}`
      : `${best}% was the best there was`;
  return sentences(
    `${names.cell(taken.cell)} was a forced guess: no cell was certainly safe`,
    `it was ${percent}% safe, and ${comparison}`,
  );
}

function tellProspects(name: string, progress: number): string[] {
  if (progress > 1 - ROUNDING_ERROR) return [`if ${name} is safe, the next move needs no guess`];
  const percent = percentSafe(1 - progress);
  return percent > 0 ? [`if ${name} is safe, the next move needs no guess ${percent}% of the time`] : [];
}
