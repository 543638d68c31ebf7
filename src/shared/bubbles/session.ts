import { Stopwatch } from '../time';
import {
  type Deal,
  type Game,
  isAssisted,
  type Move,
  play,
  type Refusal,
  refusalToFire,
  replay,
  type Shot,
} from './game';
import { flightAt, type Outcome, outcomeAt, scoreAt, secondsLeft } from './outcome';
import type { BubblesScore, SavedBubbles } from './schemas';
import { storeDeal } from './stored';

/** Where a game stands. A new game has only its deal. */
export interface Progress {
  readonly deal: Deal;
  readonly moves?: readonly Move[];
  readonly milliseconds?: number;
}

/** What the passing of time has brought. */
export type News =
  | { readonly type: 'second'; readonly left: number }
  | { readonly type: 'landed'; readonly shot: Shot }
  | { readonly type: 'ended'; readonly outcome: Outcome };

/** One game with its clock. It starts halted. */
export class BubblesSession {
  readonly #clock: Stopwatch;
  #game: Game;
  /** The time up to which the news has been taken. */
  #toldUntil: number;

  constructor({ deal, moves = [], milliseconds = 0 }: Progress, now: () => number) {
    this.#game = replay(deal, moves);
    this.#clock = new Stopwatch(now);
    this.#clock.reset(milliseconds);
    this.#toldUntil = milliseconds;
  }

  get game(): Game {
    return this.#game;
  }

  /** The time played. It runs on past the end of the game, so that the last bubbles can fall. */
  get now(): number {
    return this.#clock.milliseconds;
  }

  /** The time played, up to the end of the game. */
  get milliseconds(): number {
    return Math.floor(this.outcome?.at ?? this.now);
  }

  get outcome(): Outcome | undefined {
    return outcomeAt(this.#game, this.now);
  }

  get points(): number {
    return scoreAt(this.#game, this.now);
  }

  /** How long until a shot lands or the countdown moves on. */
  get untilNextChange(): number {
    const { now } = this;
    const landsAt = flightAt(this.#game, now)?.landsAt ?? Infinity;
    return Math.ceil(Math.min(landsAt - now, 1000 - (now % 1000)));
  }

  halt(halted: boolean): void {
    this.#clock.running = !halted || this.outcome !== undefined;
  }

  /** Fires, or says why not. */
  shoot(angle: number): Refusal | undefined {
    const at = this.now;
    const refusal = refusalToFire(this.#game, angle, at);
    this.#game = play(this.#game, { type: 'shoot', angle, at });
    return refusal;
  }

  /** Returns whether it changed anything. */
  assist(type: 'peek' | 'cheat'): boolean {
    const before = this.#game;
    this.#game = play(before, { type, at: this.now });
    return this.#game !== before;
  }

  /** What has happened since the last call. Take it before a shot, which replaces the one before. */
  takeNews(): News[] {
    const { game, now } = this;
    const then = this.#toldUntil;
    this.#toldUntil = now;
    if (outcomeAt(game, then)) return [];
    const news: News[] = [];
    const shot = flightAt(game, then);
    const outcome = outcomeAt(game, now);
    if (!outcome && secondsLeft(now) < secondsLeft(then))
      news.push({ type: 'second', left: secondsLeft(now) });
    if (shot && !flightAt(game, now)) news.push({ type: 'landed', shot });
    if (outcome) news.push({ type: 'ended', outcome });
    return news;
  }

  toSaved(): SavedBubbles {
    const { deal, moves } = this.#game;
    return { ...this.#stored(), label: `Bubbles level “${deal.level.name}”`, moves: [...moves] };
  }

  toScore(): Omit<BubblesScore, 'name' | 'date'> {
    return { ...this.#stored(), points: this.points };
  }

  #stored(): Omit<SavedBubbles, 'label' | 'moves'> {
    const { game, milliseconds } = this;
    return { game: 'bubbles', milliseconds, assisted: isAssisted(game), ...storeDeal(game.deal) };
  }
}
