import {
  css,
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { property, state } from 'lit/decorators.js';
import type { CommandId } from '../../shared/commands';
import type { GameId, SavedGame, Score } from '../../shared/games';
import { button, controls, iconButton } from './controls';
import type { ScoreTable } from './dialogs/hall-of-fame-dialog';
import type { Shell } from './shell';

/** How a game joins the shell. It also holds what all games have alike: the bar at the top, and pausing. */
export abstract class GameScreen<G extends GameId = GameId> extends LitElement {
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
      .cover {
        position: absolute;
        inset: 0;
        display: grid;
        place-content: center;
      }
      .cover .panel {
        display: grid;
        gap: var(--space-3);
        padding: var(--space-5) 3rem;
        text-align: center;
      }
      .cover h2 {
        margin: 0;
      }
    `,
  ];

  /** Set by the shell while a dialog is open, the window is minimised, or another game is in front. */
  @property({ attribute: false }) held = false;
  @state() protected paused = false;

  protected readonly shell: Shell;
  abstract readonly game: G;

  constructor(shell: Shell) {
    super();
    this.shell = shell;
  }

  abstract get windowTitle(): string;
  /** Whether there is a game under way: one that pausing stops, and that is worth saving. */
  abstract get inProgress(): boolean;

  abstract run(command: CommandId): void;
  /** Returns whether the key was used. It is not called while the game is halted. */
  abstract handleKey(key: string, event: KeyboardEvent): boolean;
  abstract resume(saved: SavedGame<G>): void;
  abstract scoreTable(): ScoreTable<Score<G>>;
  /** The rules and the game's own keys, for How to Play. */
  abstract renderHelp(): TemplateResult;

  protected abstract toSaved(): SavedGame<G>;
  protected abstract focusPlay(): void;
  /** Called whenever `halted` may have changed. */
  protected abstract haltChanged(): void;

  get halted(): boolean {
    return this.held || this.paused;
  }

  pause(): void {
    this.paused = this.inProgress;
  }

  unpause(): void {
    this.paused = false;
  }

  togglePause(): void {
    this.paused = this.inProgress && !this.paused;
  }

  /** Saves the game in progress, or lets the saved one go when there is none. */
  keep(): void {
    this.shell.unfinished.keep(this.game, this.inProgress ? this.toSaved() : undefined);
  }

  async takeFocus(): Promise<void> {
    await this.updateComplete;
    if (this.held) return;
    if (this.paused) this.renderRoot.querySelector<HTMLElement>('.cover button')?.focus();
    else this.focusPlay();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('held') && !changed.has('paused')) return;
    this.haltChanged();
    if (this.halted) this.keep();
    if (this.paused && changed.has('paused')) this.shell.announce('Paused.');
    void this.takeFocus();
  }

  protected override updated(): void {
    if (this.isConnected && document.title !== this.windowTitle) document.title = this.windowTitle;
  }

  /** The bar at the top: the game's own figures, its own buttons, and the buttons that every game has. */
  protected renderBar(
    figures: TemplateResult,
    buttons: TemplateResult | typeof nothing = nothing,
  ): TemplateResult {
    return html`<div class="bar panel row">
      ${figures}
      <div class="row">
        ${buttons} ${iconButton('restart', this.shell.action('restart', 'Play again'))}
        ${iconButton('pause', this.shell.action('pause'))}
        ${iconButton('menu', this.shell.action('main-menu', 'Menu'))}
      </div>
    </div>`;
  }

  /** Goes into the `.stage`, over the field. */
  protected renderPauseCover(): TemplateResult | typeof nothing {
    if (!this.paused || this.held) return nothing;
    return html`<div class="cover">
      <div class="panel">
        <h2>Paused</h2>
        ${button({ label: 'Continue', primary: true, run: () => this.unpause() })}
        <p class="soft">or press <kbd>P</kbd></p>
      </div>
    </div>`;
  }
}
