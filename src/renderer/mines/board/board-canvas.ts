import { placeOf, type Size } from '../../../shared/mines/grid';
import { HIDDEN, type CellLook } from './cell-looks';
import { CellSprites, IN_MAIN_MEMORY } from './cell-sprites';
import type { Sight, Span } from './sight';

/** About this many device pixels make a block's side. */
const BLOCK_PIXELS = 384;

/**
 * The board's picture at one cell size and in one theme. It is cut into square blocks, of which only those
 * near the view exist: a click then hands the screen one small block, and a large board needs little memory.
 */
export class BoardCanvas {
  readonly #layer: HTMLElement;
  readonly #size: Size;
  readonly #sprites: CellSprites;
  readonly #lookOf: (cell: number) => CellLook;
  /** Cells along a block's side. */
  readonly #span: number;
  /** By the cell in each block's top left corner. */
  readonly #blocks = new Map<number, CanvasRenderingContext2D>();
  /** For a cell that is opening, how much of its tile is still there. */
  readonly #lids = new Map<number, number>();

  /** `cellPixels` is in device pixels. */
  constructor(layer: HTMLElement, size: Size, cellPixels: number, lookOf: (cell: number) => CellLook) {
    this.#layer = layer;
    this.#size = size;
    this.#sprites = new CellSprites(cellPixels);
    this.#lookOf = lookOf;
    this.#span = Math.ceil(BLOCK_PIXELS / cellPixels);
    layer.replaceChildren();
  }

  /** Draws the blocks in and around the sight, and lets the others go. */
  show({ rows, columns }: Sight): void {
    const { width, height } = this.#size;
    const isNear = (first: number, { start, length }: Span): boolean =>
      first > start - 1.5 * this.#span && first < start + length + this.#span / 2;
    for (let row = 0; row < height; row += this.#span) {
      for (let column = 0; column < width; column += this.#span) {
        const corner = row * width + column;
        if (isNear(row, rows) && isNear(column, columns)) {
          if (!this.#blocks.has(corner)) this.#addBlock(row, column);
        } else {
          this.#blocks.get(corner)?.canvas.remove();
          this.#blocks.delete(corner);
        }
      }
    }
  }

  /** Makes the sprites of these looks now, so that no click has to. */
  prepare(looks: readonly CellLook[]): void {
    for (const look of looks) this.#sprites.get(look);
  }

  /** Draws a cell as it looks now. */
  repaint(cell: number): void {
    const { row, column } = placeOf(this.#size, cell);
    const [down, across] = [row % this.#span, column % this.#span];
    const block = this.#blocks.get(cell - down * this.#size.width - across);
    if (!block) return;
    const { size } = this.#sprites;
    const look = this.#lookOf(cell);
    const lid = look.surface === 'open' ? (this.#lids.get(cell) ?? 0) : 0;
    if (lid < 1) block.drawImage(this.#sprites.get(look), across * size, down * size);
    if (lid === 0) return;
    const inset = (size * (1 - lid)) / 2;
    block.drawImage(
      this.#sprites.get(HIDDEN),
      across * size + inset,
      down * size + inset,
      size * lid,
      size * lid,
    );
  }

  /** Keeps a share of the tile, from 0 to 1, over an open cell when it is next drawn. Returns whether that is a change. */
  setLid(cell: number, share: number): boolean {
    const isChange = share !== (this.#lids.get(cell) ?? 0);
    if (share === 0) this.#lids.delete(cell);
    else this.#lids.set(cell, share);
    return isChange;
  }

  #addBlock(firstRow: number, firstColumn: number): void {
    const { width, height } = this.#size;
    const { size } = this.#sprites;
    const [rows, columns] = [
      Math.min(this.#span, height - firstRow),
      Math.min(this.#span, width - firstColumn),
    ];
    const canvas = document.createElement('canvas');
    canvas.width = columns * size;
    canvas.height = rows * size;
    const cells = (count: number): string => `${(count * size) / devicePixelRatio}px`;
    Object.assign(canvas.style, {
      left: cells(firstColumn),
      top: cells(firstRow),
      width: cells(columns),
      height: cells(rows),
    });
    const context = canvas.getContext('2d', IN_MAIN_MEMORY);
    if (!context) return;
    this.#blocks.set(firstRow * width + firstColumn, context);
    for (let row = firstRow; row < firstRow + rows; row++) {
      for (let column = firstColumn; column < firstColumn + columns; column++)
        this.repaint(row * width + column);
    }
    this.#layer.append(canvas);
  }
}
