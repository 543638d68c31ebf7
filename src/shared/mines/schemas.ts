import * as v from 'valibot';
import { savedGameFields, scoreFields, wholeNumber } from '../schema-parts';
import { LAST_BOARD, MAX_SIDE, MIN_SIDE, type Board } from './board';
import { isReplayable } from './saved-game';

const boardFields = {
  number: wholeNumber(1, LAST_BOARD),
  width: wholeNumber(MIN_SIDE, MAX_SIDE),
  height: wholeNumber(MIN_SIDE, MAX_SIDE),
};

const BoardSchema: v.GenericSchema<Board> = v.pipe(
  v.variant('method', [
    v.object({ ...boardFields, method: v.literal('custom'), difficulty: wholeNumber(2) }),
    v.object({ ...boardFields, method: v.picklist(['level', 'no-guess']), bombs: wholeNumber(1) }),
  ]),
  v.check((board) => board.method === 'custom' || board.bombs < board.width * board.height, 'no safe cell'),
);

export const MinesScoreSchema = v.object({ game: v.literal('kaboom'), ...scoreFields, board: BoardSchema });
export type MinesScore = v.InferOutput<typeof MinesScoreSchema>;

const SavedMinesShape = v.object({
  game: v.literal('kaboom'),
  ...savedGameFields,
  board: BoardSchema,
  layout: v.array(v.string()),
  safeOpening: v.boolean(),
  start: v.optional(v.string()),
  moves: v.string(),
});
export type SavedMines = v.InferOutput<typeof SavedMinesShape>;

export const SavedMinesSchema = v.pipe(
  SavedMinesShape,
  v.check(isReplayable, 'the layout or the moves do not fit the board'),
);
