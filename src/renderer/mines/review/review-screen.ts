import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CommandId } from '../../../shared/commands';
import { describeOrigin } from '../../../shared/mines/origin';
import type { MinesRecord } from '../../../shared/mines/record';
import { isMistake, labelOf } from '../../../shared/mines/review/remarks';
import { Replay } from '../../../shared/mines/review/replay';
import { setupToRetry } from '../../../shared/mines/review/retry';
import { whyCoachIsSilent } from '../../../shared/mines/coach';
import type { MinesState } from '../../../shared/mines/rules';
import { summarizeMines, type MinesSummary } from '../../../shared/mines/summary';
import { tellCaveats, tellInBrief } from '../../../shared/mines/words/tell-review';
import type { Hold } from '../../shell/contract';
import { quietButton, type Action } from '../../shell/controls';
import { renderGameLayout } from '../../shell/life/game-layout';
import type { Drawing } from '../board/cell-looks';
import type { MinesHost } from '../host';
import { StudyScreen } from '../study-screen';
import { Analysis } from './analysis';
import { Commentary } from './commentary';
import { signStyles } from './label-signs';
import './move-list';
import { MoveMarks } from './move-marks';
import { Playhead } from './playhead';
import { renderReviewBar, renderTransport } from './review-controls';
import { handleReviewKey, reviewHelp } from './review-keys';
import { reviewStyles } from './review-styles';
import { cellOf, namePlace } from './step-words';
import { renderSummary } from './summary-card';

/** Plays a game back, and judges it. Its summary stands at the game's end. */
@customElement('review-screen')
export class ReviewScreen extends StudyScreen {
  static override styles = [StudyScreen.styles, signStyles, reviewStyles];

  /** The game under review. */
  readonly record: MinesRecord;
  readonly #summary: MinesSummary;
  readonly #caveats: readonly string[];
  readonly #playhead: Playhead;
  readonly #analysis: Analysis;
  readonly #commentary: Commentary;
  readonly #marks = new MoveMarks();
  readonly #plainDrawing: Drawing = { marks: [], overlay: this.#marks };
  /** The review's own switch follows the setting, but not the other way, which would assist the next game. */
  @state() private showsOdds: boolean;
  #oddsSetting: boolean;
  #saidOfEnd = '';

  constructor(host: MinesHost, record: MinesRecord, event = Infinity) {
    super(host);
    const replay = new Replay(record);
    const redraw = (): void => this.requestUpdate();
    this.record = record;
    this.#summary = summarizeMines(record, replay.last);
    this.#caveats = tellCaveats(record);
    this.#playhead = new Playhead(replay, replay.stepOf(event), redraw);
    this.#analysis = new Analysis(record, redraw);
    this.#commentary = new Commentary(this.#playhead, this.#analysis, {
      redraw,
      announce: (words) => this.shell.announce(words),
      reveal: (cell) => void this.board.show(cell),
    });
    this.showsOdds = this.#oddsSetting = this.shell.settings.odds;
    Object.assign(this.#marks, {
      size: record.deal,
      path: record.pointer ?? [],
    } satisfies Partial<MoveMarks>);
    for (const type of ['focusin', 'focusout']) this.board.addEventListener(type, redraw);
  }

  get windowTitle(): string {
    return `Kaboom - review of ${describeOrigin(this.record.origin)}`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#analysis.cancel();
  }

  override hold(hold: Hold): void {
    if (hold) this.#playhead.stop();
    super.hold(hold);
  }

  override settingsChanged(): void {
    const { odds } = this.shell.settings;
    if (odds !== this.#oddsSetting) this.showsOdds = this.#oddsSetting = odds;
    super.settingsChanged();
  }

  override run(command: CommandId): void | Promise<void> {
    if (command === 'pause') this.#playhead.togglePlay();
    else if (command === 'review') this.#playhead.goTo({ step: Infinity });
    else if (command === 'hint') this.#commentary.walkthrough?.turn(1);
    else return super.run(command);
  }

  override handleKey(event: KeyboardEvent): boolean {
    if (this.shadowRoot?.activeElement === this.board) return super.handleKey(event);
    return handleReviewKey(event, this.#playhead, (by) => this.#mistakeAction(by).run());
  }

  override async renderHelp(): Promise<TemplateResult> {
    return html`${reviewHelp()}${await super.renderHelp()}`;
  }

  override async takeFocus(): Promise<void> {
    await this.updateComplete;
    if (!this.held && !this.shadowRoot?.activeElement)
      this.renderRoot.querySelector<HTMLElement>('review-timeline')?.focus();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.board.game = this.#playhead.state;
    this.#commentary.follow();
    const { figures, progress } = this.#analysis;
    const { isAtEnd, motion } = this.#playhead;
    const isSettled = isAtEnd && motion === 'resting' && progress === undefined;
    const words = isSettled ? tellInBrief(this.#summary, figures) : '';
    if (words && words !== this.#saidOfEnd) this.shell.announce(words);
    this.#saidOfEnd = words;
  }

  protected override updated(): void {
    super.updated();
    // The ring shows the move, so the cursor shows only while it is in use.
    void this.board.updateComplete.then(() => {
      this.board.toggleAttribute('keyboard', this.shadowRoot?.activeElement === this.board);
      // A button of an explanation may have gone with it.
      if (document.activeElement === document.body && this.isConnected) void this.takeFocus();
    });
  }

  override render(): TemplateResult {
    const playhead = this.#playhead;
    const { landmarks } = this.#analysis;
    const odds = this.showsOdds ? this.#analysis.oddsOf(playhead.state) : undefined;
    this.#decorateBoard(odds ?? undefined);
    const oddsSwitch = { isOn: this.showsOdds, toggle: () => void (this.showsOdds = !this.showsOdds) };
    return renderGameLayout({
      shape: this.record.deal,
      bar: renderReviewBar(describeOrigin(this.record.origin), {
        previous: this.#mistakeAction(-1),
        next: this.#mistakeAction(1),
        retry: this.#retryAction(),
        leave: { label: 'Close Review', run: () => this.leave() },
      }),
      surface: [
        html`<div class="board-room">${this.board}</div>`,
        renderTransport(playhead, landmarks, oddsSwitch),
      ],
      about: nothing,
      feature: html`<section class="moment feature card" aria-label="Review" tabindex="0">
          ${this.#renderMoment()}
          ${odds === null ? html`<p class="soft small">This position has too many possibilities for odds.</p>` : nothing}
          ${this.#analysis.failure && html`<p class="error small">${this.#analysis.failure}</p>`}
        </section>
        <move-list
          class="card"
          .playhead=${playhead}
          .analysis=${this.#analysis}
          .step=${playhead.step}
          .landmarks=${landmarks}
        ></move-list>`,
    });
  }

  #renderMoment(): TemplateResult {
    const playhead = this.#playhead;
    if (playhead.isAtEnd) return renderSummary(this.host, this.#summary, this.#analysis, this.#caveats);
    return html`<div class="place row soft small">
        ${namePlace(playhead.replay, playhead.step)}
        ${quietButton({ label: 'Summary', run: () => playhead.goTo({ step: Infinity }) })}
      </div>
      ${this.#commentary.words}`;
  }

  #decorateBoard(odds: Float64Array | undefined): void {
    const { replay, step, time } = this.#playhead;
    const { remark, walkthrough } = this.#commentary;
    const marked = { cell: cellOf(replay.steps[step]), label: remark && labelOf(remark), time };
    Object.assign(this.#marks, marked satisfies Partial<MoveMarks>);
    const proof = walkthrough?.drawing;
    this.board.drawing = proof ? { ...proof, overlay: [proof.overlay, this.#marks] } : this.#plainDrawing;
    this.board.odds = odds;
  }

  /** From the summary, the next mistake is the first. */
  #mistakeAction(by: 1 | -1): Action {
    const { replay, step: here, isAtEnd } = this.#playhead;
    const mistakes = this.#analysis.landmarks
      .filter((remark) => isMistake(labelOf(remark)))
      .map(({ event }) => replay.stepOf(event));
    const step = by > 0 ? mistakes.find((at) => isAtEnd || at > here) : mistakes.findLast((at) => at < here);
    const none = `There is no ${mistakes.length === 0 ? '' : by > 0 ? 'later ' : 'earlier '}mistake.`;
    return {
      label: by > 0 ? 'Next Mistake' : 'Previous Mistake',
      primary: by > 0,
      disabled: step === undefined,
      run: () => (step === undefined ? this.shell.announce(none) : this.#playhead.goTo({ step })),
    };
  }

  /** At the end of a lost game, it goes back to before the move that lost. */
  #retryAction(): Action {
    const from: MinesState = this.#playhead.state.loss?.before ?? this.#playhead.state;
    return {
      label: 'Try from Here',
      disabled: whyCoachIsSilent(from) !== undefined,
      run: () => this.host.play(setupToRetry(this.record.origin, from)),
    };
  }
}
