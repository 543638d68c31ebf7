import * as v from 'valibot';
import { savedGameFields, scoreFields, wholeNumber } from '../schema-parts';
import { areRows } from './level-text';

const LONGEST_QUEUE = 8;

const RowsSchema = v.pipe(
  v.array(v.string()),
  v.check((rows) => areRows(rows), 'the rows do not make a field'),
);

const LevelSchema = v.object({ name: v.pipe(v.string(), v.nonEmpty()), rows: RowsSchema });
export type StoredLevel = v.InferOutput<typeof LevelSchema>;

/** The whole level is kept, so that it can be dealt again after its file has changed or gone. */
const dealFields = {
  level: LevelSchema,
  seed: wholeNumber(0, 2 ** 32 - 1),
  queueLength: wholeNumber(1, LONGEST_QUEUE),
};
export type StoredDeal = v.InferOutput<v.ObjectSchema<typeof dealFields, undefined>>;

export const BubblesScoreSchema = v.object({
  game: v.literal('bubbles'),
  ...scoreFields,
  points: wholeNumber(0),
  ...dealFields,
});
export type BubblesScore = v.InferOutput<typeof BubblesScoreSchema>;

const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('shoot'), angle: v.number(), at: wholeNumber(0) }),
  v.object({ type: v.picklist(['peek', 'cheat']), at: wholeNumber(0) }),
]);

export const SavedBubblesSchema = v.object({
  game: v.literal('bubbles'),
  ...savedGameFields,
  ...dealFields,
  moves: v.array(MoveSchema),
});
export type SavedBubbles = v.InferOutput<typeof SavedBubblesSchema>;

/** `replaces` is the file of the level that is overwritten or renamed. */
export const LevelToSaveSchema = v.object({ level: LevelSchema, replaces: v.optional(v.string()) });
export type LevelToSave = v.InferOutput<typeof LevelToSaveSchema>;

/** The designer's unsaved work, and the field as it was opened or last saved. */
export const DraftSchema = v.object({ name: v.string(), rows: RowsSchema, savedRows: RowsSchema });
export type Draft = v.InferOutput<typeof DraftSchema>;
