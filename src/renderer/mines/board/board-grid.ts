import { html, type TemplateResult } from 'lit';
import { cellName, rowName, type Size } from '../../../shared/mines/grid';
import type { CellLook } from './cell-looks';

const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

/** The coach speaks of cells by name. Screen readers get the names from the cells themselves. */
export function renderRulers({ width, height }: Size): TemplateResult {
  return html`<div class="ruler corner"></div>
    <div class="ruler columns" aria-hidden="true">
      ${times(width, (column) => html`<span>${column + 1}</span>`)}
    </div>
    <div class="ruler rows" aria-hidden="true">
      ${times(height, (row) => html`<span>${rowName(row)}</span>`)}
    </div>`;
}

export function renderRows({ width, height }: Size): TemplateResult[] {
  return times(
    height,
    () => html`<div role="row">${times(width, () => html`<div role="gridcell"></div>`)}</div>`,
  );
}

/**
 * The clear cells that lie over the picture. They take the pointer and the focus, and carry the names.
 * Drawn with styles of their own, ten thousand of them would take half a second to flood.
 */
export class BoardGrid {
  readonly #size: Size;
  readonly #cells: readonly HTMLElement[];
  #cursor: HTMLElement | undefined;

  /** `grid` holds what `renderRows` gave for this size. */
  constructor(grid: HTMLElement, size: Size) {
    this.#size = size;
    this.#cells = [...grid.querySelectorAll<HTMLElement>('[role="gridcell"]')];
  }

  get cursor(): HTMLElement | undefined {
    return this.#cursor;
  }

  cellOf(target: EventTarget | null | undefined): number | undefined {
    const cell = target instanceof HTMLElement ? this.#cells.indexOf(target) : -1;
    return cell < 0 ? undefined : cell;
  }

  name(cell: number, { words, tooltip = '' }: CellLook): void {
    const element = this.#cells[cell];
    if (!element) return;
    const name = `${cellName(this.#size, cell)}, ${words}`;
    if (element.ariaLabel !== name) element.ariaLabel = name;
    if (element.title !== tooltip) element.title = tooltip;
  }

  /** Only the cursor is a stop for Tab. */
  placeCursor(cell: number): void {
    const element = this.#cells[cell];
    if (!element || element === this.#cursor) return;
    if (this.#cursor) this.#cursor.tabIndex = -1;
    element.tabIndex = 0;
    this.#cursor = element;
  }
}
