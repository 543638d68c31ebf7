import { canFireAt } from './aim';
import { EMPTY_FIELD, type Field, hangingPart, withCells } from './field';
import { cellsOfRow } from './geometry';
import { type Energy, KINDS } from './kinds';
import { resolveLanding } from './landing';
import type { Level } from './level';
import { finalOutcome, outcomeAt } from './outcome';
import { flightTime, tracePath } from './path';
import { type Queue, QUEUE_LENGTH, refillQueue } from './queue';
import type { Aftermath } from './shot';

export const RELOAD_TIME = 200;

/** Everything that is settled before the first move. */
export interface Deal {
  readonly level: Level;
  readonly seed: number;
  readonly queueLength: number;
}

/** Here and throughout, a time is the milliseconds played so far, pauses left out. */
export type Move =
  | { readonly type: 'shoot'; readonly angle: number; readonly at: number }
  | { readonly type: 'peek' | 'cheat'; readonly at: number };

export interface Game extends Aftermath {
  readonly deal: Deal;
  readonly moves: readonly Move[];
  readonly queue: Queue;
}

export type Refusal = 'over' | 'too-low' | 'reloading';

/** The seed comes from the field, so that everyone in a level's hall of fame had the same draws. */
export function dealOf(level: Level): Deal {
  const seed = level.field.reduce(
    (hash, kind) => (hash * 31 + (kind ? KINDS.indexOf(kind) + 1 : 0)) >>> 0,
    0,
  );
  return { level, seed, queueLength: QUEUE_LENGTH };
}

/** The deal's level has to be playable. Its loose bubbles are gone from the start, and score nothing. */
export function startGame(deal: Deal): Game {
  const field = hangingPart(deal.level.field);
  const queue = refillQueue({ bubbles: [], seed: deal.seed }, field, deal.queueLength);
  return { deal, moves: [], field, queue, points: 0 };
}

export function replay(deal: Deal, moves: readonly Move[]): Game {
  return moves.reduce(play, startGame(deal));
}

/** The game after a move, or the very same game if the move is refused. */
export function play(game: Game, move: Move): Game {
  const [loaded] = game.queue.bubbles;
  if (!loaded || isDecided(game, move.at)) return game;
  const moved = { ...game, moves: [...game.moves, move] };
  switch (move.type) {
    case 'shoot':
      return refusalToFire(game, move.angle, move.at) ? game : shoot(moved, loaded, move.angle, move.at);
    case 'peek':
      return hasPeeked(game) ? game : moved;
    case 'cheat':
      // A whole row, so that the shot need not be perfectly straight.
      return withField(moved, withCells(EMPTY_FIELD, cellsOfRow(0), loaded), game.queue.bubbles);
  }
}

/** Why the cannon would not fire, or undefined if it would. */
export function refusalToFire(game: Game, angle: number, now: number): Refusal | undefined {
  if (outcomeAt(game, now)) return 'over';
  if (!canFireAt(angle)) return 'too-low';
  return now < readyAt(game) ? 'reloading' : undefined;
}

/** When the cannon can next fire. */
export function readyAt({ latestShot }: Game): number {
  return latestShot ? Math.max(latestShot.landsAt, latestShot.firedAt + RELOAD_TIME) : 0;
}

/** The bubble on the cannon, and after a peek those behind it. */
export function shownQueue(game: Game): readonly Energy[] {
  return hasPeeked(game) ? game.queue.bubbles : game.queue.bubbles.slice(0, 1);
}

export function isAssisted({ moves }: Game): boolean {
  return moves.some(({ type }) => type !== 'shoot');
}

export function shotsOf({ moves }: Game): number {
  return moves.filter(({ type }) => type === 'shoot').length;
}

function hasPeeked({ moves }: Game): boolean {
  return moves.some(({ type }) => type === 'peek');
}

/** Whether the game is over, or will be by the time that the shot in flight lands. */
function isDecided(game: Game, now: number): boolean {
  return finalOutcome(game).at <= Math.max(now, game.latestShot?.landsAt ?? 0);
}

function shoot(game: Game, kind: Energy, angle: number, firedAt: number): Game {
  const path = tracePath(game.field, angle);
  const landing = resolveLanding(game.field, path.cell, kind);
  const latestShot = {
    kind,
    firedAt,
    landsAt: firedAt + flightTime(path),
    before: game.field,
    path,
    landing,
  };
  const scored = { ...game, points: game.points + landing.points, latestShot };
  return withField(scored, landing.field, game.queue.bubbles.slice(1));
}

function withField(game: Game, field: Field, queued: readonly Energy[]): Game {
  const queue = refillQueue({ bubbles: queued, seed: game.queue.seed }, field, game.deal.queueLength);
  return { ...game, field, queue };
}
