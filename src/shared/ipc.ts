import type { Draft, LevelToSave, StoredLevel } from './bubbles/schemas';
import type { CommandId } from './commands';
import type { GameId, SavedGame, Score } from './games';
import type { Preferences } from './presets/categories';
import type { Settings, WindowSize } from './settings';

/** Why something could not be done, as a sentence for the player; undefined when it was done. */
export type Failure = string | undefined;

export interface Launch {
  readonly version: string;
  readonly platform: string;
  /** From `--board`. */
  readonly board: number | undefined;
  readonly settings: Settings;
  readonly preferences: Preferences;
  readonly offers: readonly SavedGame[];
  readonly warnings: readonly string[];
}

export interface ScoreList<G extends GameId = GameId> {
  /** In the order in which they were recorded. */
  readonly scores: readonly Score<G>[];
  readonly warnings: readonly string[];
}

/** The player's own Bubbles levels. */
export interface LevelList {
  readonly folder: string;
  readonly levels: readonly { readonly file: string; readonly level: StoredLevel }[];
  /** One for each file that is not a level, with its line and cause. */
  readonly warnings: readonly string[];
}

/** What the page may ask of the main process. Each request has at most one argument. */
export interface Requests {
  launch(): Launch;
  /** Events are held back until the page has said this. */
  ready(): void;
  readPreferences(): Preferences;
  editPreferences(): Failure;
  changeSettings(changes: Partial<Settings>): Failure;
  listScores(game: GameId): ScoreList;
  recordScore(score: Score): Failure;
  retryScores(): Failure;
  keepGame(saved: SavedGame): Failure;
  forgetGame(game: GameId): Failure;
  dropOffer(game: GameId): Failure;
  listLevels(): LevelList;
  saveLevel(request: LevelToSave): Failure;
  deleteLevel(file: string): Failure;
  readDraft(): { readonly draft?: Draft; readonly warnings: readonly string[] };
  /** Undefined when the level designer has no unsaved work. */
  keepDraft(draft: Draft | undefined): Failure;
  showMenusFor(game: GameId): void;
  /** Asks for that many more pixels. */
  growWindow(extra: WindowSize): void;
  toggleFullScreen(): void;
  quit(): void;
}

export type RequestName = keyof Requests;
export type Argument<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type Reply<Name extends RequestName> = ReturnType<Requests[Name]>;

/** What the main process tells the page. */
export type AppEvent =
  | { readonly type: 'command'; readonly id: CommandId }
  | { readonly type: 'open-board'; readonly board: number }
  | { readonly type: 'preferences'; readonly preferences: Preferences }
  | { readonly type: 'minimised'; readonly minimised: boolean }
  | { readonly type: 'switched-away' }
  | { readonly type: 'sleep' };

export const REQUEST_CHANNEL = 'kaboom:request';
export const EVENT_CHANNEL = 'kaboom:event';

/**
 * All that the preload gives the page. Replies cross as JSON text, because the context bridge
 * copies an object property by property, which is slow for a long hall of fame.
 */
export interface Bridge {
  request(name: RequestName, argument: unknown): Promise<string | undefined>;
  listen(listener: (event: AppEvent) => void): void;
}
