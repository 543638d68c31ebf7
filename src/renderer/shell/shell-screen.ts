import { css, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { CommandId } from '../../shared/commands';
import type { GameId, Score } from '../../shared/games';
import { controls } from './controls';
import type { ScoreTable } from './dialogs/hall-of-fame-dialog';
import type { Shell } from './shell';

/** What the shell can have in front: a game, or a tool that belongs to one. */
export abstract class ShellScreen<G extends GameId = GameId> extends LitElement {
  static override styles: CSSResultGroup = [
    controls,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-2);
        min-height: 0;
        padding: var(--space-3) 0;
      }
      .bar {
        justify-content: center;
        align-self: center;
        gap: 0 var(--space-4);
        padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
        font-variant-numeric: tabular-nums;
      }
      .bar .row {
        gap: 0;
      }
      .stage {
        position: relative;
        flex: 1;
        min-height: 0;
      }
    `,
  ];

  /** Set by the shell while a dialog is open, the window is minimised, or another screen is in front. */
  @property({ attribute: false }) held = false;

  protected readonly shell: Shell;
  abstract readonly game: G;

  constructor(shell: Shell) {
    super();
    this.shell = shell;
  }

  abstract get windowTitle(): string;

  abstract run(command: CommandId): void;
  /** Returns whether the key was used. It is not called while the screen is halted. */
  abstract handleKey(key: string, event: KeyboardEvent): boolean;
  abstract scoreTable(): ScoreTable<Score<G>>;
  /** The rules and the screen's own keys, for How to Play. */
  abstract renderHelp(): TemplateResult;
  /** Saves what a quit would otherwise lose. */
  abstract keep(): void;
  abstract takeFocus(): Promise<void>;

  /** As `handleKey`, for a key with Ctrl or Cmd. */
  handleShortcut?(key: string, event: KeyboardEvent): boolean;
  pause?(): void;
  unpause?(): void;
  togglePause?(): void;
  /** The player has turned to another window or another screen. */
  switchedAway?(): void;

  get halted(): boolean {
    return this.held;
  }

  protected override updated(): void {
    if (this.isConnected && document.title !== this.windowTitle) document.title = this.windowTitle;
  }
}
