/** What the record of every game has, beside its deal and its events. */
export interface Envelope {
  readonly id: string;
  /** When the player first did something, as an ISO timestamp. */
  readonly started: string;
  /** The game's clock when the record was taken. It is the time of a game that has not ended. */
  readonly clock: number;
}

export const RESULTS = ['won', 'lost', 'unfinished'] as const;
export type Result = (typeof RESULTS)[number];

/** What History lists of every game. All of it is derived from the record. */
export interface SummaryBase {
  readonly id: string;
  readonly started: string;
  readonly outcome: Result;
  readonly milliseconds: number;
  readonly assisted: boolean;
}

/** The world outside the rules, which they may not ask for themselves. */
export interface World {
  /** A monotonic reading in milliseconds. */
  now(): number;
  /** The date and time, as an ISO timestamp and as milliseconds since 1970. */
  date(): { toISOString(): string; getTime(): number };
  newId(): string;
}

/** One game while it is played: its record so far, and its clock. */
export interface Session<Stored> {
  readonly id: string;
  /** Whether the player has done anything. Only such a game is kept. */
  readonly touched: boolean;
  /** Whether the game is under way, so that its clock runs unless it is halted. */
  readonly underWay: boolean;
  readonly result: Result;
  /** How long until the passing of time alone changes what is shown. */
  readonly untilNextChange: number;
  /** Holds the clock, or lets it go again. */
  halt(halted: boolean): void;
  toStored(): Stored;
}
