import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { asBuiltIn, FIRST_LEVEL, firstNotWon, levelAfter } from '../../shared/bubbles/catalogue';
import { dealOf } from '../../shared/bubbles/game';
import type { Level } from '../../shared/bubbles/level';
import type { Outcome } from '../../shared/bubbles/outcome';
import type { BubblesScore, Draft, SavedBubbles } from '../../shared/bubbles/schemas';
import { BubblesSession, type Progress } from '../../shared/bubbles/session';
import { restoreDeal } from '../../shared/bubbles/stored';
import type { CommandId } from '../../shared/commands';
import { type Action, button } from '../shell/controls';
import { EndingDialog, endingSeen } from '../shell/dialogs/ending-dialog';
import type { ScoreTable } from '../shell/dialogs/hall-of-fame-dialog';
import { GameScreen } from '../shell/game-screen';
import type { Shell } from '../shell/contract';
import { delay, Timer } from '../shell/timing';
import { DesignerScreen } from './designer/designer-screen';
import { openGallery } from './gallery/gallery-dialog';
import { bubblesHelp } from './help';
import type { LevelLibrary } from './level-library';
import { BubblesField } from './play/bubbles-field';
import { endingOf } from './play/endings';
import { tell } from './play/news';
import { renderFigures, renderTray, scoreboardStyles } from './play/scoreboard';
import { FIRE_SOUND, REFUSAL_SOUND } from './play/sounds';
import { bubblesScoreTable } from './score-table';
import { queueWords, REFUSAL_WORDS } from './words';

/** The last bubbles get this long to go before the dialog takes room from the field. */
const FINALE_MILLISECONDS = 900;

/** Bubbles in the window: it joins the session, the field, the gallery, the designer and the shell. */
@customElement('bubbles-screen')
export class BubblesScreen extends GameScreen<'bubbles'> {
  static override styles = [GameScreen.styles, scoreboardStyles];

  readonly game = 'bubbles';
  readonly #library: LevelLibrary;
  readonly #designer: DesignerScreen;
  readonly #field: BubblesField;
  readonly #wake = new Timer();
  #session = sessionOf({ deal: dealOf(FIRST_LEVEL) });
  /** Until a game has begun, the session is only a stand-in. */
  #hasBegun = false;
  /** Whether the level is the designer's, on trial. */
  #isTrial = false;

  constructor(shell: Shell, library: LevelLibrary, draft: Draft | undefined) {
    super(shell);
    this.#library = library;
    this.#field = new BubblesField({
      fire: (angle) => this.#fire(angle),
      announce: (words) => shell.announce(words),
    });
    this.#designer = new DesignerScreen(
      shell,
      {
        library,
        run: (command) => this.run(command),
        tryOut: (level) => this.#begin({ deal: dealOf(level) }, true),
        offerLevelsToLoad: (current) => this.#openGallery(current),
        scoreTable: (level) => this.scoreTable(level),
      },
      draft,
    );
  }

  get windowTitle(): string {
    return `Bubbles - ${this.#level.name}`;
  }

  get inProgress(): boolean {
    return this.#hasBegun && !this.#session.outcome;
  }

  run(command: CommandId): void {
    if (command === 'designer') this.shell.bringToFront(this.#designer);
    else if (command === 'select-game') this.#openGallery(this.#level, this.#play);
    else if (command === 'bubbles' && this.inProgress) this.shell.bringToFront(this);
    else if (command === 'bubbles' || !this.#hasBegun) this.#play(firstNotWon(this.shell.settings.levelsWon));
    else if (command === 'restart') this.#begin({ deal: this.#session.game.deal }, this.#isTrial);
    else if (command === 'new-game') this.#play(levelAfter(this.#level, this.#library.levels));
    else if (command === 'peek' || command === 'cheat') this.#assist(command);
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.#field.handleKey(event);
  }

  resume(saved: SavedBubbles): void {
    this.#begin({ deal: restoreDeal(saved), moves: saved.moves, milliseconds: saved.milliseconds });
  }

  scoreTable(level = this.#level): ScoreTable<BubblesScore> {
    return bubblesScoreTable(level, this.#library.levels, (deal) => this.#begin({ deal }));
  }

  renderHelp(): TemplateResult {
    return bubblesHelp();
  }

  switchedAway(): void {
    this.pause();
  }

  protected toSaved(): SavedBubbles | undefined {
    return this.#session.game.moves.length > 0 ? this.#session.toSaved() : undefined;
  }

  protected focusPlay(): void {
    this.#field.focus();
  }

  protected haltChanged(): void {
    this.#session.halt(this.halted);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#field.covered = this.halted && this.inProgress;
    this.#field.showsGuide = this.shell.settings.aimGuide;
    this.#field.requestUpdate();
    this.#tellNews();
    if (this.inProgress && !this.halted)
      this.#wake.start(this.#session.untilNextChange, () => this.#changed());
    else this.#wake.stop();
  }

  override render(): TemplateResult {
    const elsewhere = this.#isTrial
      ? this.shell.action('designer', 'Designer')
      : this.shell.action('select-game', 'Levels');
    return html`${this.renderBar(renderFigures(this.#session), button(elsewhere))}
      <div class="stage">${this.#field} ${this.renderPauseCover()}</div>
      ${renderTray(this.#session, this.#onward)}`;
  }

  get #level(): Level {
    return this.#session.game.deal.level;
  }

  get #onward(): Action {
    return this.#isTrial
      ? this.shell.action('designer', 'Back to Designer')
      : this.shell.action('new-game', 'Next Level');
  }

  readonly #play = (level: Level): void => this.#begin({ deal: dealOf(level) });

  #begin(progress: Progress, isTrial = false): void {
    this.#session = sessionOf(progress);
    this.#hasBegun = true;
    this.#isTrial = isTrial;
    this.#field.begin(this.#session);
    this.shell.bringToFront(this);
    this.unpause();
    this.haltChanged();
    this.shell.announce(`${this.#level.name}. ${queueWords(this.#session.game)}`);
    this.#changed();
  }

  #openGallery(current: Level, play?: (level: Level) => void): void {
    void openGallery(this.shell, this.#library, {
      current,
      play,
      edit: (level) => this.#designer.load(level),
      renamed: (from, to) => this.#designer.followRename(from, to),
    });
  }

  #fire(angle: number): void {
    // The next shot takes the place of the last, so that one has to be told first.
    this.#tellNews();
    const refusal = this.#session.shoot(angle);
    const { latestShot } = this.#session.game;
    if (refusal) {
      this.#field.showRefusal();
      this.shell.announce(REFUSAL_WORDS[refusal]);
    } else if (latestShot) this.#field.showShot(latestShot);
    this.shell.play(refusal ? REFUSAL_SOUND : FIRE_SOUND);
    this.#changed();
  }

  #assist(type: 'peek' | 'cheat'): void {
    this.unpause();
    if (!this.#session.assist(type)) return;
    this.shell.announce(
      type === 'peek' ? queueWords(this.#session.game) : 'One straight shot clears the field.',
    );
    this.#changed();
  }

  #tellNews(): void {
    for (const news of this.#session.takeNews()) {
      tell(this.shell, news, this.#session);
      if (news.type === 'ended') void this.#end(news.outcome);
    }
  }

  async #end(outcome: Outcome): Promise<void> {
    const session = this.#session;
    const { levelsWon } = this.shell.settings;
    const id = asBuiltIn(this.#level)?.id;
    if (outcome.result === 'won' && id && !levelsWon.includes(id))
      this.shell.changeSettings({ levelsWon: [...levelsWon, id] });
    this.keep();
    await delay(FINALE_MILLISECONDS);
    await endingSeen();
    if (session === this.#session && this.isConnected)
      this.shell.dialogs.open(
        new EndingDialog(this.shell, endingOf(this.shell, session, outcome, this.#onward)),
      );
  }

  #changed(): void {
    this.requestUpdate();
    this.keep();
  }
}

function sessionOf(progress: Progress): BubblesSession {
  return new BubblesSession(progress, () => performance.now());
}
