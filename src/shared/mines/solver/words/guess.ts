import type { Guess, Risk } from '../guess';
import { percentSafe, sentences, type Names } from './phrases';

/** Says why a guess was chosen, and owns up when it is not the safest. */
export function tellGuess(names: Names, guess: Guess, safest: Risk, flags: ReadonlySet<number>): string {
  const name = names.cell(guess.cell);
  if (flags.has(guess.cell)) {
    return sentences(
      'no cell is certainly safe, and all that might be are flagged',
      `take the flag off ${name} first`,
    );
  }
  const bestPercent = percentSafe(safest.bombChance);
  const rival = `${names.cell(safest.cell)} is ${bestPercent}% safe`;
  let comparison = `none has a better percentage than ${name}`;
  if (bestPercent > percentSafe(guess.bombChance)) {
    comparison = flags.has(safest.cell)
      ? `${rival}, but you have flagged it`
      : `${rival}, but ${name} does more for the next move`;
  }
  return sentences('no cell is certainly safe', comparison, ...tellProspects(name, guess));
}

function tellProspects(name: string, { progress }: Guess): string[] {
  const percent = Math.round((progress ?? 0) * 100);
  if (percent === 0) return [];
  const often = percent === 100 ? 'should settle' : `has a ${percent}% chance of settling`;
  return [`if ${name} is safe, its number ${often} what to do next`];
}
