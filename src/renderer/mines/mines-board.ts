import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { placeOf, rowName } from '../../shared/mines/grid';
import { chordTargets, Cover, type MinesState } from '../../shared/mines/rules';
import type { WindowSize } from '../../shared/settings';
import { isActivation, STEPS, type Step } from '../shell/keys';
import { motionIsReduced } from '../shell/theme';
import { ripple, shake, sparkle } from './board-effects';
import { BoardPointer, type Gesture, type Press } from './board-pointer';
import { boardStyles, FRAME_PIXELS } from './board-styles';
import { cellLooks, coveredLooks, type CellLook, type Highlight } from './cell-looks';

const COMFORTABLE_CELL_PIXELS = 32;
/** From this many rows on, most of a board is scrolled out of sight. */
const MANY_ROWS = 40;
const MOVES: Readonly<Record<string, Step>> = { ...STEPS, Home: [-Infinity, 0], End: [Infinity, 0] };

/** Draws a game, and reports what the player does to its cells. */
@customElement('mines-board')
export class MinesBoard extends LitElement {
  static override styles = boardStyles;

  @property({ attribute: false }) game!: MinesState;
  @property({ attribute: false }) highlight: Partial<Highlight> | undefined;
  @property({ attribute: false }) odds: Float64Array | undefined;
  /** The board may be neither studied nor played. */
  @property({ attribute: false }) covered = false;

  @state() private cursor = 0;
  @state() private press: Press | undefined;
  @state() private usesKeyboard = true;
  @query('.frame') private readonly frame!: HTMLElement;
  @query('.sheet .effects') private readonly sheetEffects!: HTMLElement;
  @query('.frame + .effects') private readonly stageEffects!: HTMLElement;

  readonly #act: (gesture: Gesture, cell: number) => void;
  readonly #pointer: BoardPointer;

  constructor(act: (gesture: Gesture, cell: number) => void, ctrlClickFlags: boolean) {
    super();
    this.#act = act;
    this.#pointer = new BoardPointer({
      ctrlClickFlags,
      cellAt: (event) => this.#cellAt(event),
      showPress: (press) => (this.press = press),
      act: (gesture, cell) => {
        this.usesKeyboard = false;
        this.cursor = cell;
        act(gesture, cell);
      },
    });
  }

  handleKey(key: string, { repeat }: KeyboardEvent): boolean {
    const step = MOVES[key];
    const gesture = key === 'f' ? 'flag' : isActivation(key) ? 'open' : undefined;
    if (!step && !gesture) return false;
    this.usesKeyboard = true;
    if (gesture && !repeat) this.#act(gesture, this.cursor);
    void this.moveCursor(step ? this.#stepped(step) : this.cursor);
    return true;
  }

  /** Puts the cursor and the focus on a cell, and brings it into view. */
  async moveCursor(cell: number): Promise<void> {
    this.cursor = cell;
    await this.focusCursor();
    this.#cursorElement()?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  async focusCursor(): Promise<void> {
    await this.updateComplete;
    this.#cursorElement()?.focus({ preventScroll: true });
  }

  /** How much more room the board would like. */
  shortfall(): WindowSize {
    const { width, height } = this.game.deal.board;
    const lack = (cells: number, room: number): number =>
      Math.max(0, cells * COMFORTABLE_CELL_PIXELS + FRAME_PIXELS - room);
    return { width: lack(width, this.clientWidth), height: lack(height, this.clientHeight) };
  }

  /** Sets a move off with a little motion. */
  animateMove(origin: number, opened: readonly number[], outcome: MinesState['outcome']): void {
    if (motionIsReduced()) return;
    if (outcome === 'lost') shake(this.frame);
    if (outcome === 'won') sparkle(this.stageEffects);
    ripple(this.sheetEffects, this.game.deal.board, origin, opened);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.cursor >= this.game.covers.length) this.cursor = 0;
    const isOtherBoard = changed.has('game') && changed.get('game')?.deal.board !== this.game.deal.board;
    if (this.covered || isOtherBoard) this.#pointer.cancel();
    if (isOtherBoard && this.hasUpdated) this.sheetEffects.replaceChildren();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('cursor') && !this.usesKeyboard) this.#cursorElement()?.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const { game, cursor, highlight, odds, covered } = this;
    const { width, height } = game.deal.board;
    const looks = covered
      ? coveredLooks(game)
      : cellLooks(game, { cursor, pressed: this.#pressedCells(), highlight, odds });
    const rows = Array.from({ length: height }, (_, row) => {
      const rowLooks = looks.slice(row * width, (row + 1) * width);
      return guard(rowLooks, () => renderRow(row, rowLooks));
    });
    return html`<div
        class=${classMap({ frame: true, covered, keyboard: this.usesKeyboard, large: height >= MANY_ROWS })}
        .style=${`--columns: ${width}; --rows: ${height}`}
        ?inert=${covered}
      >
        ${guard([width, height], () => renderRulers(width, height))}
        <div class="sheet">
          <div
            role="grid"
            aria-label="Board"
            @mousedown=${this.#pointer.mouseDown}
            @pointerdown=${this.#pointer.pointerDown}
          >
            ${rows}
          </div>
          <div class="effects"></div>
        </div>
      </div>
      <div class="effects"></div>`;
  }

  #stepped([right, down]: Step): number {
    const { board } = this.game.deal;
    const { row, column } = placeOf(board, this.cursor);
    const within = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
    return within(row + down, board.height) * board.width + within(column + right, board.width);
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

  #cellAt({ clientX, clientY }: MouseEvent): number | undefined {
    const cell = this.shadowRoot?.elementFromPoint(clientX, clientY);
    if (cell?.role !== 'gridcell' || !cell.parentElement) return undefined;
    return indexAmongSiblings(cell.parentElement) * this.game.deal.board.width + indexAmongSiblings(cell);
  }

  #cursorElement(): HTMLElement | undefined {
    const { row, column } = placeOf(this.game.deal.board, this.cursor);
    const cell = this.renderRoot.querySelector('[role="grid"]')?.children[row]?.children[column];
    return cell instanceof HTMLElement ? cell : undefined;
  }
}

/** The coach speaks of cells by name. Screen readers get the names from the cells themselves. */
function renderRulers(width: number, height: number): TemplateResult {
  const marks = (length: number, nameOf: (index: number) => string): TemplateResult[] =>
    Array.from({ length }, (_, index) => html`<span>${nameOf(index)}</span>`);
  return html`<div class="ruler corner"></div>
    <div class="ruler columns" aria-hidden="true">${marks(width, (column) => String(column + 1))}</div>
    <div class="ruler rows" aria-hidden="true">${marks(height, rowName)}</div>`;
}

function renderRow(row: number, looks: readonly CellLook[]): TemplateResult {
  const letters = rowName(row);
  const cells = looks.map(
    ({ classes, words, text, tooltip, isCursor }, column) =>
      html`<div
        role="gridcell"
        class=${classes}
        aria-label=${`${letters}${column + 1}, ${words}`}
        title=${tooltip ?? nothing}
        tabindex=${isCursor ? 0 : -1}
        .textContent=${text}
      ></div>`,
  );
  return html`<div role="row">${cells}</div>`;
}

function indexAmongSiblings(element: Element): number {
  return [...(element.parentElement?.children ?? [])].indexOf(element);
}
