import type { Size } from './grid';

export const UNKNOWN = -1;
/** In a piece that is cut from a board: a cell that is left out. It is not hidden, and says nothing. */
export const CUT_AWAY = -2;

/** All that the player knows, and so all that the coach may see. Flags are opinions, and not part of it. */
export interface Position extends Size {
  readonly bombTotal: number;
  /** Each open cell's number, and UNKNOWN for every other cell. */
  readonly numbers: Int8Array;
  /** The marked start of a no-guess board: known to be a zero even while it is hidden. */
  readonly start?: number | undefined;
  /** Nothing is open yet, and bombs will move out of the way of the first opened cell. */
  readonly safeOpening: boolean;
}
