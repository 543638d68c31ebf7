import { css, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { CommandId } from '../../shared/commands';
import type { GameId, Score } from '../../shared/games';
import { controls } from './controls';
import type { ScoreTable } from './dialogs/hall-of-fame-dialog';
import type { Screen, Shell } from './contract';

/** The layout and the title that every screen has. */
export abstract class ShellScreen<G extends GameId = GameId> extends LitElement implements Screen {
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

  @property({ attribute: false }) held = false;

  protected readonly shell: Shell;
  abstract readonly game: G;

  constructor(shell: Shell) {
    super();
    this.shell = shell;
  }

  abstract get windowTitle(): string;

  abstract run(command: CommandId): void;
  abstract handleKey(event: KeyboardEvent): boolean;
  abstract scoreTable(): ScoreTable<Score<G>>;
  abstract renderHelp(): TemplateResult;
  abstract keep(): void;
  abstract takeFocus(): Promise<void>;

  get halted(): boolean {
    return this.held;
  }

  protected override updated(): void {
    if (this.isConnected && document.title !== this.windowTitle) document.title = this.windowTitle;
  }
}
