import { Stopwatch } from '../time';
import { plannedBombs, type Board } from './board';
import type { Deal } from './deal';
import { applyMove, startGame, type MinesState, type Move, type Outcome } from './rules';

/** All that is needed to take a game up again. */
export interface Progress {
  readonly deal: Deal;
  readonly moves: readonly Move[];
  readonly milliseconds: number;
  readonly assisted: boolean;
}

/** One player's run of games, in the window or the console: the rules, the clock, and what has been given away. */
export class MinesSession {
  readonly #clock: Stopwatch;
  readonly #shownLayouts = new Set<string>();
  #deal: Deal;
  #moves: Move[] = [];
  #state: MinesState;
  #helped = false;
  #halted = false;

  constructor(deal: Deal, now: () => number) {
    this.#clock = new Stopwatch(now);
    this.#deal = deal;
    this.#state = startGame(deal);
  }

  get state(): MinesState {
    return this.#state;
  }

  get board(): Board {
    return this.#deal.board;
  }

  get milliseconds(): number {
    return this.#clock.milliseconds;
  }

  get inProgress(): boolean {
    return !this.#state.outcome && this.#state.moves + this.#state.flagClicks > 0;
  }

  get assisted(): boolean {
    return this.#helped || this.#state.cheated || this.#shownLayouts.has(layoutKey(this.board));
  }

  get progress(): Progress {
    return {
      deal: this.#deal,
      moves: [...this.#moves],
      milliseconds: this.milliseconds,
      assisted: this.assisted,
    };
  }

  begin(deal: Deal): void {
    this.resume({ deal, moves: [], milliseconds: 0, assisted: false });
  }

  /** The layout that was just played, with any bombs where the first click moved them. */
  restart(): void {
    this.begin(this.#state.deal);
  }

  resume({ deal, moves, milliseconds, assisted }: Progress): void {
    this.#deal = deal;
    this.#moves = [];
    this.#state = startGame(deal);
    this.#helped = assisted;
    for (const move of moves) this.#apply(move);
    this.#clock.reset(milliseconds);
    this.#driveClock();
  }

  /** Returns the outcome if this is the move that decides it. */
  play(move: Move): Outcome | undefined {
    const decided = this.#state.outcome;
    this.#apply(move);
    this.#driveClock();
    return decided ? undefined : this.#state.outcome;
  }

  /** Undoes the move that lost the game. */
  takeBack(): void {
    if (this.#state.outcome !== 'lost') return;
    this.resume({ ...this.progress, moves: this.#moves.slice(0, -1), assisted: true });
  }

  useCoach(): void {
    this.#helped = true;
  }

  /** Holds the clock, or lets it go again. */
  halt(halted: boolean): void {
    this.#halted = halted;
    this.#driveClock();
  }

  #apply(move: Move): void {
    const next = applyMove(this.#state, move);
    // Clicks on a finished board are not kept, so the last move is always the one that ended the game.
    if (next !== this.#state && !this.#state.outcome) this.#moves.push(move);
    if (next.shown && !next.cheated) this.#shownLayouts.add(layoutKey(this.board));
    this.#state = next;
  }

  #driveClock(): void {
    this.#clock.running = this.inProgress && !this.#halted;
  }
}

/** Another first click moves a few bombs of a level, but whoever has seen the rest still knows the board. */
function layoutKey(board: Board): string {
  return [board.method, board.width, board.height, plannedBombs(board), board.number].join();
}
