import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CommandId } from '../../shared/commands';
import type { Launch } from '../../shared/ipc';
import { boardTitle, pickBoardNumber } from '../../shared/mines/board';
import { dealStandard, type Deal } from '../../shared/mines/deal';
import { canChord, type CellMove, type MinesState } from '../../shared/mines/rules';
import { fromSavedGame, toSavedGame } from '../../shared/mines/saved-game';
import type { MinesScore, SavedMines } from '../../shared/mines/schemas';
import { MinesSession } from '../../shared/mines/session';
import { chosenKind } from '../../shared/presets/choices';
import { ask } from '../shell/bridge';
import { iconButton } from '../shell/controls';
import { EndingDialog, endingSeen } from '../shell/dialogs/ending-dialog';
import type { ScoreTable } from '../shell/dialogs/hall-of-fame-dialog';
import { GameScreen } from '../shell/game-screen';
import type { Shell } from '../shell/contract';
import { currentTheme } from '../shell/theme';
import { afterPaint, Timer } from '../shell/timing';
import { BoardPicker } from './board-picker';
import { handleBoardKey } from './board/board-keys';
import type { Gesture } from './board/board-pointer';
import { CoachController } from './coach-controller';
import { lossEnding, winEnding } from './endings';
import { minesHelp } from './help';
import { MinesBoard } from './board/mines-board';
import { feedbackOn } from './move-feedback';
import { panelStyles, renderFigures, renderTray } from './panels';
import { minesScoreTable } from './score-table';

/** Minesweeper in the window: it joins the session, the board, the coach and the shell. */
@customElement('mines-screen')
export class MinesScreen extends GameScreen<'kaboom'> {
  static override styles = [GameScreen.styles, panelStyles];

  readonly game = 'kaboom';
  readonly #session: MinesSession;
  readonly #picker: BoardPicker;
  readonly #coach: CoachController;
  readonly #board: MinesBoard;
  readonly #tick = new Timer();
  readonly #saving = new Timer();
  /** Counts games begun, so that an ending that comes late knows that its game is gone. */
  #round = 0;
  @state() private dealing = false;

  constructor(shell: Shell, { board: wanted, preferences, settings }: Launch) {
    super(shell);
    const board = {
      ...chosenKind(preferences.categories, settings.choices),
      number: wanted ?? pickBoardNumber(Math.random()),
    };
    this.#session = new MinesSession(dealStandard(board), () => performance.now());
    this.#coach = new CoachController(this, this.#session);
    this.#board = new MinesBoard((gesture, cell) => this.#act(gesture, cell), shell.platform === 'darwin');
    this.#picker = new BoardPicker(
      shell,
      { wait: () => this.#awaitDeal(), begin: (deal) => this.#begin(deal) },
      board,
    );
    this.#picker.open(board.number);
  }

  get windowTitle(): string {
    return boardTitle(this.#picker.board.number);
  }

  get inProgress(): boolean {
    return this.#session.inProgress;
  }

  openBoard(number: number): void {
    this.#picker.open(number);
  }

  run(command: CommandId): void {
    if (command === 'new-game') this.#picker.next();
    else if (command === 'select-game') this.#picker.askNumber();
    else if (command === 'preferences') void this.#picker.askPreferences();
    else if (command === 'difficulty') void this.#picker.askDifficulty();
    else if (command === 'minesweeper') this.shell.bringToFront(this);
    else if (this.dealing) return;
    else if (command === 'restart') this.#startRound(() => this.#session.restart());
    else if (command === 'peek' || command === 'cheat') this.#reveal(command);
    else if (command === 'hint') void this.#hint();
  }

  handleKey(event: KeyboardEvent): boolean {
    return !this.dealing && handleBoardKey(this.#board, event);
  }

  resume(saved: SavedMines): void {
    this.#picker.adopt(saved.board);
    this.#startRound(() => this.#session.resume(fromSavedGame(saved)));
    void this.#settleBoard(0);
  }

  scoreTable(): ScoreTable<MinesScore> {
    return minesScoreTable((board) => this.#picker.open(board.number, board));
  }

  renderHelp(): TemplateResult {
    return minesHelp();
  }

  protected toSaved(): SavedMines {
    return toSavedGame(this.#session.progress);
  }

  protected focusPlay(): void {
    void this.#board.focusCursor();
  }

  protected haltChanged(): void {
    this.#session.halt(this.halted);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#board.game = this.#session.state;
    this.#board.covered = this.dealing || (this.halted && this.inProgress);
    this.#board.zoom = this.shell.settings.zoom;
    this.#board.theme = currentTheme();
    this.#board.highlight = this.#coach.advice;
    this.#board.odds = this.shell.settings.odds && !this.dealing ? this.#coach.odds() : undefined;
    // The clock wakes the page only when its figure changes, and only while it runs.
    if (this.inProgress && !this.halted)
      this.#tick.start(1000 - (this.#session.milliseconds % 1000), () => this.#changed());
    else this.#tick.stop();
  }

  override render(): TemplateResult {
    const { shell } = this;
    const advice = this.#coach.advice ?? (shell.settings.odds ? this.#coach.oddsRefusal : undefined);
    return html`${this.renderBar(renderFigures(this.#session), iconButton('hint', shell.action('hint')))}
      <div class="stage">${this.#board} ${this.renderPauseCover()}</div>
      <div class="tray">${this.halted || this.dealing ? '' : renderTray(shell, this.#session, advice)}</div>`;
  }

  #awaitDeal(): void {
    this.dealing = true;
    this.shell.bringToFront(this);
  }

  #begin(deal: Deal): void {
    this.#startRound(() => this.#session.begin(deal));
    void this.#settleBoard(deal.start ?? 0);
  }

  #startRound(change: () => void): void {
    change();
    this.#round++;
    // A deal that arrives late must not close a dialog that the player has opened meanwhile.
    if (this.dealing) void this.takeFocus();
    else this.shell.bringToFront(this);
    this.dealing = this.paused = false;
    this.#changed();
  }

  async #settleBoard(cursor: number): Promise<void> {
    await this.updateComplete;
    await this.#board.updateComplete;
    this.#board.moveCursor(cursor);
    await afterPaint();
    await ask('growWindow', this.#board.shortfall());
  }

  #act(gesture: Gesture, cell: number): void {
    const before = this.#session.state;
    const move: CellMove = { kind: this.#moveFor(gesture, cell), cell };
    const outcome = this.#session.play(move);
    const { opened, words, sound } = feedbackOn(move, before, this.#session.state);
    this.#changed();
    this.#board.animateMove(cell, opened, outcome);
    this.shell.announce(words);
    if (sound) this.shell.play(sound);
    if (outcome) void this.#end(before, cell);
  }

  #moveFor(gesture: Gesture, cell: number): CellMove['kind'] {
    if (gesture === 'flag') return this.shell.settings.questionMarks ? 'cycle' : 'flag';
    return canChord(this.#session.state, cell) ? 'chord' : gesture;
  }

  #reveal(kind: 'peek' | 'cheat'): void {
    this.#session.play({ kind });
    this.shell.dialogs.close('ending');
    this.unpause();
    this.#changed();
    this.shell.announce(kind === 'peek' ? 'Every cell is shown.' : 'Only A1 and A2 are hidden.');
  }

  async #hint(): Promise<void> {
    this.unpause();
    const advice = await this.#coach.hint();
    if (!advice) return;
    this.shell.announce(`${advice.headline} ${advice.why}`);
    this.keep();
    if (advice.cell !== undefined) this.#board.moveCursor(advice.cell);
  }

  async #end(before: MinesState, lastCell: number): Promise<void> {
    const round = this.#round;
    const takeBack = (): void => this.#startRound(() => this.#session.takeBack());
    const [ending] = await Promise.all([
      this.#session.state.outcome === 'won'
        ? winEnding(this.shell, this.#session)
        : lossEnding(this.shell, this.#session, this.#coach.judge(before), takeBack),
      endingSeen(),
    ]);
    if (round !== this.#round || this.dealing || !this.isConnected) return;
    this.shell.dialogs.open(new EndingDialog(this.shell, ending));
    // The dialog takes room from a board that scrolls, and must not push the last move out of view.
    await afterPaint();
    if (round === this.#round) this.#board.moveCursor(lastCell);
  }

  #changed(): void {
    this.requestUpdate();
    // In a task of its own, so that the frame that shows the move can go first.
    this.#saving.start(0, () => this.keep());
  }
}
