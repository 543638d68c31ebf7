import type { Size } from '../../../shared/mines/grid';
import { clamp } from '../../../shared/numbers';

export const EDGE_PIXELS = 7;
export const RULER_PIXELS = 19;
/** At a fractional density the room is measured rounded, and half a pixel too much would bring up scroll bars. */
const SLACK_PIXELS = 2;
/** What the frame adds to the cells, across and down. */
const FRAME_PIXELS = EDGE_PIXELS + RULER_PIXELS + SLACK_PIXELS;

/** Smaller cells would be too hard to hit, so the board scrolls instead. */
const SMALLEST_CELL = 22;
const COMFORTABLE_CELL = 32;
const LARGEST_CELL = 96;
/** About the height of the bar and the tray, which grow with the zoom. */
const SURROUNDINGS_PIXELS = 150;

/** A cell's side in whole device pixels, which keeps it sharp at any density. `room` is in CSS pixels. */
export function cellPixels(board: Size, room: Size, zoom: number, pixelRatio: number): number {
  // The room that zooming in takes away must not shrink the cells again.
  const height = room.height + SURROUNDINGS_PIXELS * Math.max(0, zoom - 1);
  const fit = Math.min((room.width - FRAME_PIXELS) / board.width, (height - FRAME_PIXELS) / board.height);
  return Math.floor(clamp(fit, SMALLEST_CELL, LARGEST_CELL) * zoom * pixelRatio);
}

/** How much more room the board would like. */
export function shortfall(board: Size, room: Size): Size {
  const lack = (cells: number, length: number): number =>
    Math.max(0, cells * COMFORTABLE_CELL + FRAME_PIXELS - length);
  return { width: lack(board.width, room.width), height: lack(board.height, room.height) };
}
