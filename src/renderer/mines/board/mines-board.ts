import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Size } from '../../../shared/mines/grid';
import { chordTargets, Cover, type MinesState, type Outcome } from '../../../shared/mines/rules';
import { motionIsReduced } from '../../shell/theme';
import { afterPaint } from '../../shell/timing';
import { BoardCanvas } from './board-canvas';
import { ripple, shake, sparkle } from './board-effects';
import { BoardGrid, renderRows, renderRulers } from './board-grid';
import { BoardPointer, type Gesture, type Press } from './board-pointer';
import { boardStyles } from './board-styles';
import { cellLooks, COMMON_LOOKS, HIDDEN, type CellLook, type Highlight } from './cell-looks';
import { cellPixels, shortfall } from './cell-size';

/** Shows a game, and reports what the player does to its cells. */
@customElement('mines-board')
export class MinesBoard extends LitElement {
  static override styles = boardStyles;

  @property({ attribute: false }) game!: MinesState;
  @property({ attribute: false }) highlight: Highlight | undefined;
  @property({ attribute: false }) odds: Float64Array | undefined;
  /** The board may be neither studied nor played. */
  @property({ attribute: false }) covered = false;
  @property({ attribute: false }) zoom = 1;
  @property({ attribute: false }) theme = '';

  @state() private press: Press | undefined;
  @query('.frame', true) private readonly frame!: HTMLElement;
  @query('.scroller', true) private readonly scroller!: HTMLElement;
  @query('.picture', true) private readonly picture!: HTMLElement;
  @query('[role="grid"]', true) private readonly cells!: HTMLElement;
  @query('.sparkles', true) private readonly sparkles!: HTMLElement;

  readonly #act: (gesture: Gesture, cell: number) => void;
  readonly #pointer: BoardPointer;
  #cursor = 0;
  #size: Size = { width: 0, height: 0 };
  #room: Size = { width: 0, height: 0 };
  #looks: readonly CellLook[] = [];
  #grid: BoardGrid | undefined;
  #canvas: BoardCanvas | undefined;
  /** All that the canvas was made for. */
  #canvasKey = '';

  constructor(act: (gesture: Gesture, cell: number) => void, ctrlClickFlags: boolean) {
    super();
    this.#act = act;
    this.#pointer = new BoardPointer({
      ctrlClickFlags,
      cellAt: (event) => this.#cellAt(event),
      showPress: (press) => (this.press = press),
      act: (gesture, cell) => this.#actByPointer(gesture, cell),
    });
  }

  get size(): Size {
    return this.#size;
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** Shows the cursor on a cell, and plays that cell if there is a gesture. */
  actByKey(cell: number, gesture: Gesture | undefined): void {
    this.toggleAttribute('keyboard', true);
    this.moveCursor(cell);
    if (gesture) this.#act(gesture, cell);
  }

  /** Puts the cursor and the focus on a cell, and brings it into view. */
  moveCursor(cell: number): void {
    this.#focusOn(cell);
    this.#grid?.cursor?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  async focusCursor(): Promise<void> {
    await this.updateComplete;
    this.#focusOn(this.#cursor);
  }

  /** How much more room the board would like. */
  shortfall(): Size {
    return shortfall(this.#size, { width: this.clientWidth, height: this.clientHeight });
  }

  /** Sets a move off with a little motion. */
  animateMove(origin: number, opened: readonly number[], outcome: Outcome | undefined): void {
    if (motionIsReduced()) return;
    if (outcome === 'lost') shake(this.frame);
    if (outcome === 'won') void afterPaint().then(() => sparkle(this.sparkles));
    if (this.#canvas) ripple(this.#canvas, this.#size, origin, opened);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const board = this.game.deal;
    if (this.covered || (changed.has('game') && changed.get('game')?.deal !== board)) this.#pointer.cancel();
    if (board.width === this.#size.width && board.height === this.#size.height) return;
    this.#size = { width: board.width, height: board.height };
    this.#grid = this.#canvas = undefined;
    this.#looks = [];
    this.#cursor = 0;
  }

  override render(): TemplateResult {
    const size = this.#size;
    const { mouseDown, pointerDown } = this.#pointer;
    return html`<div class="frame ${this.covered ? 'covered' : ''}" ?inert=${this.covered}>
        <div class="scroller" @scroll=${this.#showView}>
          ${guard([size], () => renderRulers(size))}
          <div class="sheet" .style=${`--columns: ${size.width}; --rows: ${size.height}`}>
            <div class="picture" aria-hidden="true"></div>
            <div role="grid" aria-label="Board" @mousedown=${mouseDown} @pointerdown=${pointerDown}>
              ${keyed(
                size,
                guard([size], () => renderRows(size)),
              )}
            </div>
          </div>
        </div>
      </div>
      <div class="sparkles"></div>`;
  }

  protected override firstUpdated(): void {
    this.toggleAttribute('keyboard', true);
    const observer = new ResizeObserver(() => {
      this.#room = { width: this.clientWidth, height: this.clientHeight };
      this.#fit();
      this.#showView();
    });
    // This box also changes when the window moves to a screen of another density.
    observer.observe(this, { box: 'device-pixel-content-box' });
  }

  /** Names and draws the cells that have changed, and no others. */
  protected override updated(): void {
    const { game, highlight, odds } = this;
    const grid = (this.#grid ??= new BoardGrid(this.cells, this.#size));
    const before = this.#looks;
    this.#looks = this.covered
      ? Array.from(game.covers, () => HIDDEN)
      : cellLooks(game, { pressed: this.#pressedCells(), highlight, odds });
    this.#looks.forEach((look, cell) => {
      if (look === before[cell]) return;
      grid.name(cell, look);
      this.#canvas?.repaint(cell);
    });
    if (!grid.cursor) grid.placeCursor(this.#cursor);
    this.#fit();
  }

  /** Draws the board afresh if its cells have to change in size or theme. */
  #fit(): void {
    if (this.#room.width === 0) return;
    const pixels = cellPixels(this.#size, this.#room, this.zoom, devicePixelRatio);
    const key = [pixels, devicePixelRatio, this.theme].join();
    if (this.#canvas && key === this.#canvasKey) return;
    this.#canvasKey = key;
    this.frame.style.setProperty('--cell', `${pixels / devicePixelRatio}px`);
    this.#canvas = new BoardCanvas(this.picture, this.#size, pixels, (cell) => this.#looks[cell] ?? HIDDEN);
    this.#showView();
    requestIdleCallback(() => this.#canvas?.prepare(COMMON_LOOKS));
  }

  readonly #showView = (): void => {
    this.#canvas?.show({ ...this.#room, left: this.scroller.scrollLeft, top: this.scroller.scrollTop });
  };

  #actByPointer(gesture: Gesture, cell: number): void {
    this.toggleAttribute('keyboard', false);
    this.#cursor = cell;
    this.#act(gesture, cell);
    // Nothing shows the focus after a click, so moving it need not delay the picture.
    void afterPaint().then(() => this.focusCursor());
  }

  #focusOn(cell: number): void {
    this.#cursor = cell;
    this.#grid?.placeCursor(cell);
    this.#grid?.cursor?.focus({ preventScroll: true });
  }

  #pressedCells(): number[] {
    const { game, press } = this;
    if (press?.cell === undefined || game.shown || game.outcome) return [];
    const cover = game.covers[press.cell];
    const itself = cover === Cover.open || cover === Cover.flag ? [] : [press.cell];
    return press.gesture === 'chord' || cover === Cover.open
      ? [...itself, ...chordTargets(game, press.cell)]
      : itself;
  }

  #cellAt(event: MouseEvent): number | undefined {
    // A touch keeps its first target, wherever the finger has gone.
    const isTouch = event instanceof PointerEvent;
    return this.#grid?.cellOf(
      isTouch ? this.shadowRoot?.elementFromPoint(event.clientX, event.clientY) : event.composedPath()[0],
    );
  }
}
