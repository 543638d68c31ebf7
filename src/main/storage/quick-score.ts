import * as v from 'valibot';
import { LAST_BOARD, MAX_SIDE, MIN_SIDE, type Board } from '../../shared/mines/board';
import type { MinesScore } from '../../shared/mines/schemas';
import { RecordIdSchema } from '../../shared/schema-parts';
import { isWhole, type Json } from './versioned';

/**
 * A sound Minesweeper score, checked by hand, because the schema takes most of the time that a long hall of fame has
 * to open in. Whatever this declines goes to the schema, which also says what is wrong. A test holds the two together.
 */
export function quickScore(json: Json): MinesScore | undefined {
  const { game, name, milliseconds, date, assisted, id, noFlags } = json;
  const board = json.board instanceof Object ? quickBoard(json.board as Json) : undefined;
  const isSound =
    game === 'kaboom' &&
    typeof name === 'string' &&
    isWhole(milliseconds) &&
    typeof date === 'string' &&
    v.ISO_TIMESTAMP_REGEX.test(date) &&
    typeof assisted === 'boolean' &&
    (id === undefined || v.is(RecordIdSchema, id)) &&
    (noFlags === undefined || typeof noFlags === 'boolean');
  return isSound && board ? { game, name, milliseconds, date, assisted, id, noFlags, board } : undefined;
}

function quickBoard({ number, width, height, method, difficulty, bombs }: Json): Board | undefined {
  if (!isWhole(number, 1, LAST_BOARD)) return undefined;
  if (!isWhole(width, MIN_SIDE, MAX_SIDE) || !isWhole(height, MIN_SIDE, MAX_SIDE)) return undefined;
  if (method === 'custom')
    return isWhole(difficulty, 2) ? { number, width, height, method, difficulty } : undefined;
  const isLevel = method === 'level' || method === 'no-guess';
  return isLevel && isWhole(bombs, 1, width * height - 1)
    ? { number, width, height, method, bombs }
    : undefined;
}
