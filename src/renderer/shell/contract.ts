import type { LitElement, TemplateResult } from 'lit';
import type { CommandId } from '../../shared/commands';
import type { GameId, Score } from '../../shared/games';
import type { Settings } from '../../shared/settings';
import type { Action } from './controls';
import type { DialogStack } from './dialogs/dialog-stack';
import type { ScoreTable } from './dialogs/hall-of-fame-dialog';
import type { NoticeList } from './notice-list';
import type { Saver } from './saver';
import type { Sound } from './speaker';
import type { UnfinishedGames } from './unfinished-games';

/** What the shell lends to screens and dialogs. */
export interface Shell {
  readonly platform: string;
  readonly settings: Settings;
  readonly dialogs: DialogStack;
  readonly notices: NoticeList;
  readonly saver: Saver;
  readonly unfinished: UnfinishedGames;
  changeSettings(changes: Partial<Settings>): void;
  /** For a game that starts or returns: it also clears away the dialogs that led there. */
  bringToFront(screen: Screen): void;
  announce(text: string): void;
  play(sound: Sound): void;
  /** A command as a button. */
  action(id: CommandId, label?: string): Action;
  record(score: Score): Promise<void>;
}

/** What the shell can have in front: a game, or a tool that belongs to one. */
export interface Screen extends LitElement {
  readonly game: GameId;
  /** Set by the shell while a dialog is open, the window is minimised, or another screen is in front. */
  held: boolean;
  readonly halted: boolean;
  run(command: CommandId): void;
  /** Returns whether the key was used. It is not called while the screen is halted. */
  handleKey(event: KeyboardEvent): boolean;
  scoreTable(): ScoreTable<Score>;
  /** The rules and the screen's own keys, for How to Play. */
  renderHelp(): TemplateResult;
  /** Saves what a quit would otherwise lose. */
  keep(): void;
  takeFocus(): Promise<void>;
  pause?(): void;
  unpause?(): void;
  togglePause?(): void;
  /** The player has turned to another window or another screen. */
  switchedAway?(): void;
}
