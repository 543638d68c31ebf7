import { placeOf } from '../../../shared/mines/grid';
import { clamp } from '../../../shared/numbers';
import { CURSOR_DIRECTIONS, isActivation, pressedKey, type Direction } from '../../shell/keys';
import type { MinesBoard } from './mines-board';

/** Moves the board's cursor, or plays the cell beneath it. Returns whether the key was used. */
export function handleBoardKey(board: MinesBoard, event: KeyboardEvent): boolean {
  const key = pressedKey(event);
  const direction = CURSOR_DIRECTIONS[key];
  const gesture = key === 'f' ? 'flag' : isActivation(key) ? 'open' : undefined;
  if (!direction && !gesture) return false;
  board.actByKey(direction ? stepped(board, direction) : board.cursor, event.repeat ? undefined : gesture);
  return true;
}

function stepped({ size, cursor }: MinesBoard, [right, down]: Direction): number {
  const { row, column } = placeOf(size, cursor);
  return clamp(row + down, 0, size.height - 1) * size.width + clamp(column + right, 0, size.width - 1);
}
