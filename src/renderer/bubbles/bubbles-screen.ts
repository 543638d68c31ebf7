import { nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { asBuiltIn, firstNotWon, levelAfter } from '../../shared/bubbles/catalogue';
import { dealOf, type Deal } from '../../shared/bubbles/game';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../shared/bubbles/geometry';
import type { Level } from '../../shared/bubbles/level';
import { winOf } from '../../shared/bubbles/record';
import type { BubblesRecord, BubblesScore, Draft } from '../../shared/bubbles/schemas';
import { BubblesSession } from '../../shared/bubbles/session';
import { restoreDeal } from '../../shared/bubbles/stored';
import type { CommandId } from '../../shared/commands';
import type { Win } from '../../shared/games';
import type { Hold, Shell } from '../shell/contract';
import type { Action } from '../shell/controls';
import type { Ending } from '../shell/life/ending';
import { GameScreen } from '../shell/life/game-screen';
import { WORLD } from '../shell/life/world';
import type { ScoreTable } from '../shell/scores/score-table';
import { DesignerScreen } from './designer/designer-screen';
import { openGallery } from './gallery/gallery-dialog';
import type { LevelLibrary } from './level-library';
import { BubblesField } from './play/bubbles-field';
import { bubblesEnding } from './play/endings';
import { tell } from './play/news';
import { renderAbout, renderBar, scoreboardStyles } from './play/scoreboard';
import { FIRE_SOUND, REFUSAL_SOUND } from './play/sounds';
import { bubblesScoreTable } from './score-table';
import { queueWords, REFUSAL_WORDS } from './words';

/** Bubbles in the window: it joins the session, the field, the gallery, the designer and the shell. */
@customElement('bubbles-screen')
export class BubblesScreen extends GameScreen<'bubbles', BubblesSession, Level> {
  static override styles = [GameScreen.styles, scoreboardStyles];

  readonly game = 'bubbles';
  /** The last bubbles get this long to go. */
  protected override readonly finaleMilliseconds = 900;
  readonly #library: LevelLibrary;
  readonly #designer: DesignerScreen;
  readonly #field: BubblesField;
  /** The games that try the designer's level out. */
  readonly #trials = new Set<string>();

  constructor(shell: Shell, library: LevelLibrary, draft: Draft | undefined) {
    super(shell, firstNotWon(shell.progress.levelsWon));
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
        tryOut: (level) => this.#begin(dealOf(level), true),
        offerLevelsToLoad: (current) => void this.#openGallery(current),
        scoreTable: (level) => this.scoreTable(level),
      },
      draft,
    );
  }

  get windowTitle(): string {
    return `Bubbles - ${this.#level.name}`;
  }

  playAgain(record: BubblesRecord): void {
    this.#begin(restoreDeal(record.deal));
  }

  winOf(record: BubblesRecord): Win | undefined {
    return winOf(record);
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.#field.handleKey(event);
  }

  /** The countdown is short, so it waits for Continue when the player comes back. */
  override hold(hold: Hold): void {
    if (hold === 'away') this.pause();
    super.hold(hold);
  }

  scoreTable(level = this.#level): ScoreTable<BubblesScore> {
    return bubblesScoreTable(level, this.#library.levels, (deal) => this.#begin(deal));
  }

  async renderHelp(): Promise<TemplateResult> {
    return (await import('./help')).bubblesHelp();
  }

  protected runOwn(command: CommandId): void | Promise<void> {
    const { session } = this;
    if (command === 'designer') this.shell.bringToFront(this.#designer);
    else if (command === 'select-game') return this.#openGallery(this.#level, this.#play);
    else if (command === 'bubbles' && session?.underWay) this.shell.bringToFront(this);
    else if (command === 'bubbles' || (!session && ['restart', 'new-game'].includes(command)))
      this.#play(firstNotWon(this.shell.progress.levelsWon));
    else if (!session) return;
    else if (command === 'restart') this.#begin(session.game.deal, this.#isTrial);
    else if (command === 'new-game') this.#play(levelAfter(this.#level, this.#library.levels));
    else if (command === 'peek' || command === 'cheat') this.#assist(session, command);
  }

  protected sessionOf(record: BubblesRecord): BubblesSession {
    return new BubblesSession(record, WORLD);
  }

  protected show(session: BubblesSession): void {
    this.#field.begin(session);
    this.shell.announce(`${session.game.deal.level.name}. ${queueWords(session.game)}`);
  }

  protected follow(session: BubblesSession): void {
    for (const news of session.takeNews()) tell(this.shell, news, session);
    const { levelsWon } = this.shell.progress;
    const id = session.result === 'won' ? asBuiltIn(this.#level)?.id : undefined;
    if (id && !levelsWon.includes(id)) this.shell.changeProgress({ levelsWon: [...levelsWon, id] });
  }

  protected focusPlay(): void {
    this.#field.focus();
  }

  protected endingOf(session: BubblesSession): Ending {
    return bubblesEnding(this.shell, session, this.#onward);
  }

  override render(): TemplateResult | typeof nothing {
    const { session, shell } = this;
    if (!session) return nothing;
    this.#field.covered = this.covered;
    this.#field.showsGuide = shell.settings.aimGuide;
    this.#field.requestUpdate();
    const elsewhere = this.#isTrial
      ? shell.action('designer', 'Designer')
      : shell.action('select-game', 'Levels');
    return this.renderLayout({
      shape: { width: FIELD_WIDTH, height: FIELD_HEIGHT },
      bar: renderBar(shell, session, elsewhere),
      surface: this.#field,
      about: renderAbout(session),
      feature: nothing,
    });
  }

  get #level(): Level {
    return this.stage.phase === 'dealing' ? this.stage.awaited : this.stage.session.game.deal.level;
  }

  get #isTrial(): boolean {
    return this.#trials.has(this.session?.id ?? '');
  }

  get #onward(): Action {
    return this.#isTrial
      ? this.shell.action('designer', 'Back to Designer')
      : this.shell.action('new-game', 'Next Level');
  }

  readonly #play = (level: Level): void => this.#begin(dealOf(level));

  #begin(deal: Deal, isTrial = false): void {
    const session = new BubblesSession(deal, WORLD);
    if (isTrial) this.#trials.add(session.id);
    this.begin(session);
  }

  #openGallery(current: Level, play?: (level: Level) => void): Promise<void> {
    return openGallery(this.shell, this.#library, {
      current,
      play,
      edit: (level) => this.#designer.load(level),
      renamed: (from, to) => this.#designer.followRename(from, to),
    });
  }

  #fire(angle: number): void {
    const { session } = this;
    if (!session) return;
    // The next shot takes the place of the last, so that one has to be told first.
    this.follow(session);
    const refusal = session.shoot(angle);
    const { latestShot } = session.game;
    if (refusal) {
      this.#field.showRefusal();
      this.shell.announce(REFUSAL_WORDS[refusal]);
    } else if (latestShot) this.#field.showShot(latestShot);
    this.shell.play(refusal ? REFUSAL_SOUND : FIRE_SOUND);
    this.changed();
  }

  #assist(session: BubblesSession, type: 'peek' | 'cheat'): void {
    this.unpause();
    if (!session.assist(type)) return;
    this.shell.announce(type === 'peek' ? queueWords(session.game) : 'One straight shot clears the field.');
    this.changed();
  }
}
