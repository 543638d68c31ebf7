export const TIME_LIMIT = 120_000;

/** The seconds that the countdown shows: it reads 0 only once time is up. */
export function secondsLeft(now: number): number {
  return Math.max(0, Math.ceil((TIME_LIMIT - now) / 1000));
}
