import { css, html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameId, SavedGame } from '../../shared/games';
import { button, iconButton } from './controls';
import { ShellScreen } from './shell-screen';

/** How a game joins the shell. It also holds what all games have alike: the bar at the top, and pausing. */
export abstract class GameScreen<G extends GameId = GameId> extends ShellScreen<G> {
  static override styles: CSSResultGroup = [
    ShellScreen.styles,
    css`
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

  @state() protected paused = false;

  /** Whether there is a game under way: one that pausing stops. */
  abstract get inProgress(): boolean;

  abstract resume(saved: SavedGame<G>): void;

  /** The game in progress, or undefined if it is not yet worth resuming. */
  protected abstract toSaved(): SavedGame<G> | undefined;
  protected abstract focusPlay(): void;
  /** Called whenever `halted` may have changed. */
  protected abstract haltChanged(): void;

  override get halted(): boolean {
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
    if (this.paused && !this.held && changed.has('paused')) this.shell.announce('Paused.');
    void this.takeFocus();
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
