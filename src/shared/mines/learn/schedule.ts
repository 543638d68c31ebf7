import { DAY_MILLISECONDS } from '../../calendar';
import type { Repeat } from '../../progress';

const SOON_MILLISECONDS = 10 * 60_000;
/** The gap after each solution in a row. The last one is kept from then on. */
const GAPS_IN_DAYS = [1, 3, 7, 16, 35, 90];
/** Far more than are ever on offer, and far less than the file's limit. */
const MOST_REPEATS = 2000;

/** The schedule after an attempt at the mistake `id`, at the time `now`. */
export function afterAttempt(repeats: readonly Repeat[], id: string, isSolved: boolean, now: number): Repeat[] {
  const streak = isSolved ? (repeats.find((repeat) => repeat.id === id)?.streak ?? 0) + 1 : 0;
  const days = GAPS_IN_DAYS[Math.min(streak, GAPS_IN_DAYS.length) - 1];
  const due = now + (days === undefined ? SOON_MILLISECONDS : days * DAY_MILLISECONDS);
  return [...repeats.filter((repeat) => repeat.id !== id), { id, streak, due }].slice(-MOST_REPEATS);
}

/** The mistakes whose time has come, the longest overdue first, and then those never tried, in their own order. */
export function dueAmong<Mistake extends { readonly id: string }>(
  mistakes: readonly Mistake[],
  repeats: readonly Repeat[],
  now: number,
): Mistake[] {
  const times = new Map(repeats.map(({ id, due }) => [id, due]));
  const timeOf = ({ id }: Mistake): number => times.get(id) ?? now;
  return mistakes.filter((mistake) => timeOf(mistake) <= now).sort((a, b) => timeOf(a) - timeOf(b));
}
