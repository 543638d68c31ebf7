import safeBomb from '../../../../assets/mines/bomb-safe.svg';
import bomb from '../../../../assets/mines/bomb.svg';
import cross from '../../../../assets/mines/cross.svg';
import explosion from '../../../../assets/mines/explosion.svg';
import flag from '../../../../assets/mines/flag.svg';
import question from '../../../../assets/mines/question.svg';
import start from '../../../../assets/mines/start.svg';
import tick from '../../../../assets/mines/tick.svg';
import tile from '../../../../assets/mines/tile.svg';
import { loadPictures } from '../../shell/pictures';

/** A picture, and where it goes as shares of the cell: left, top and size. */
const PIECES = {
  tile: [tile, 0, 0, 1],
  flag: [flag, 0, 0, 1],
  smallFlag: [flag, -0.08, 0.44, 0.6],
  bomb: [bomb, 0.05, 0.03, 0.9],
  smallBomb: [bomb, 0.15, 0.08, 0.7],
  safeBomb: [safeBomb, 0.05, 0.03, 0.9],
  explosion: [explosion, 0, 0, 1],
  cross: [cross, 0, 0, 1],
  question: [question, 0, 0, 1],
  start: [start, 0, 0, 1],
  tick: [tick, 0, 0, 1],
} as const;

type Piece = keyof typeof PIECES;

/** Colours are the names of the theme's custom properties. */
export interface CellPaint {
  readonly surface: 'raised' | 'flat' | 'open';
  readonly ground: string;
  readonly pieces: readonly Piece[];
  readonly text?: string;
  readonly ink?: string;
  readonly ring?: string;
}

/** A canvas in main memory never loses its picture to a graphics driver, and cells are too small to need one. */
export const IN_MAIN_MEMORY: CanvasRenderingContext2DSettings = { alpha: false, willReadFrequently: true };

let pictures = new Map<string, HTMLImageElement>();

/** Has to finish before a board is drawn. */
export async function loadBoardArt(): Promise<void> {
  pictures = await loadPictures([...new Set(Object.values(PIECES).map(([url]) => url))]);
}

/** Cells as bitmaps of one size and theme. Each is drawn once, and then only copied. */
export class CellSprites {
  /** In device pixels. */
  readonly size: number;
  readonly #theme = getComputedStyle(document.documentElement);
  readonly #drawn = new Map<CellPaint, OffscreenCanvas>();

  constructor(size: number) {
    this.size = size;
  }

  get(paint: CellPaint): OffscreenCanvas {
    let sprite = this.#drawn.get(paint);
    if (!sprite) {
      sprite = new OffscreenCanvas(this.size, this.size);
      const context = sprite.getContext('2d', IN_MAIN_MEMORY);
      if (context) this.#draw(context, paint);
      this.#drawn.set(paint, sprite);
    }
    return sprite;
  }

  #draw(
    context: OffscreenCanvasRenderingContext2D,
    { surface, ground, pieces, text, ink = '--text', ring }: CellPaint,
  ): void {
    const { size } = this;
    const hairline = Math.max(1, Math.floor(devicePixelRatio));
    const outline = (colour: string, width: number): void => {
      context.strokeStyle = this.#colour(colour);
      context.lineWidth = 2 * width;
      context.strokeRect(0, 0, size, size);
    };
    context.fillStyle = this.#colour(surface === 'open' ? '--ground-line' : ground);
    context.fillRect(0, 0, size, size);
    if (surface === 'open') {
      context.fillStyle = this.#colour(ground);
      context.fillRect(0, 0, size - hairline, size - hairline);
    } else {
      if (surface === 'raised') this.#drawPiece(context, 'tile');
      outline(surface === 'raised' ? '--tile-edge' : '--board-frame', hairline);
    }
    if (ring) outline(ring, Math.max(2, Math.round(size * 0.08)));
    for (const piece of pieces) this.#drawPiece(context, piece);
    if (!text) return;
    // The odds are smaller than the numbers, so that the two are not confused.
    context.font = `800 ${Math.round(size * (surface === 'open' ? 0.62 : 0.4))}px ${this.#theme.fontFamily}`;
    context.fillStyle = this.#colour(ink);
    context.textAlign = 'center';
    context.fillText(
      text,
      size / 2,
      Math.round((size + context.measureText('0').actualBoundingBoxAscent) / 2),
    );
  }

  #drawPiece(context: OffscreenCanvasRenderingContext2D, piece: Piece): void {
    const [url, left, top, share] = PIECES[piece];
    const picture = pictures.get(url);
    if (!picture) throw new Error(`The picture ${piece} is not loaded.`);
    context.drawImage(picture, left * this.size, top * this.size, share * this.size, share * this.size);
  }

  #colour(name: string): string {
    return this.#theme.getPropertyValue(name);
  }
}
