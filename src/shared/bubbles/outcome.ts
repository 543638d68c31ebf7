import { secondsLeft, TIME_LIMIT } from './countdown';
import { bubblesOf, energiesOn, type Field } from './field';
import { cellsOfRow, SAFE_ROWS } from './geometry';
import type { Aftermath, Shot } from './shot';

const BONUS_A_SECOND = 50;

export interface Outcome {
  readonly result: 'won' | 'out-of-time' | 'over-the-line';
  /** When the game ended. */
  readonly at: number;
  readonly timeBonus: number;
}

/** How the game ends if no more moves are made. */
export function finalOutcome({ field, latestShot }: Aftermath): Outcome {
  const at = latestShot?.landsAt ?? 0;
  if (at < TIME_LIMIT) {
    if (energiesOn(field).length === 0)
      return { result: 'won', at, timeBonus: secondsLeft(at) * BONUS_A_SECOND };
    if (bubblesOf(field, cellsOfRow(SAFE_ROWS)).length > 0)
      return { result: 'over-the-line', at, timeBonus: 0 };
  }
  return { result: 'out-of-time', at: TIME_LIMIT, timeBonus: 0 };
}

/** Undefined while the game goes on. */
export function outcomeAt(game: Aftermath, now: number): Outcome | undefined {
  const outcome = finalOutcome(game);
  return now >= outcome.at ? outcome : undefined;
}

/** The shot that is still in the air. One that time runs out on stays there, and never counts. */
export function flightAt({ latestShot }: Aftermath, now: number): Shot | undefined {
  return latestShot && (now < latestShot.landsAt || latestShot.landsAt >= TIME_LIMIT)
    ? latestShot
    : undefined;
}

export function fieldAt(game: Aftermath, now: number): Field {
  return flightAt(game, now)?.before ?? game.field;
}

/** The points of the shots that have landed, and the time bonus once the game is won. */
export function scoreAt(game: Aftermath, now: number): number {
  return game.points - (flightAt(game, now)?.landing.points ?? 0) + (outcomeAt(game, now)?.timeBonus ?? 0);
}
