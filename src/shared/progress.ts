import * as v from 'valibot';
import { wholeNumber } from './schema-parts';

/** When one of the player's mistakes comes back as a drill, and how often in a row it has been solved. */
const RepeatSchema = v.object({ id: v.string(), streak: wholeNumber(0), due: wholeNumber(0) });
export type Repeat = v.InferOutput<typeof RepeatSchema>;

/** What the player has achieved. It has a file of its own, so that it shares no fate with the settings. */
export const ProgressSchema = v.object({
  /** The ids of the built-in Bubbles levels that have been won, whether or not the win was recorded. */
  levelsWon: v.array(v.string()),
  /** The stars of those that have earned more than the one for winning. */
  stars: v.record(v.string(), v.picklist([2, 3])),
  /** The welcome is `open` for a player who came new, until it is `closed`. It stays `unseen` for anyone else. */
  welcome: v.picklist(['unseen', 'open', 'closed']),
  /** The ids of the lessons that have been finished. */
  lessonsDone: v.array(v.string()),
  /** By a pattern's id, or `mixed`: the milliseconds of the fastest round of drills without a miss. */
  bestRounds: v.record(v.string(), wholeNumber(0)),
  repeats: v.array(RepeatSchema),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const NO_PROGRESS: Progress = {
  levelsWon: [],
  stars: {},
  welcome: 'unseen',
  lessonsDone: [],
  bestRounds: {},
  repeats: [],
};
