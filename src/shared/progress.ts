import * as v from 'valibot';

/** What the player has achieved. It has a file of its own, so that it shares no fate with the settings. */
export const ProgressSchema = v.object({
  /** The ids of the built-in Bubbles levels that have been won, whether or not the win was recorded. */
  levelsWon: v.array(v.string()),
  /** The stars of those that have earned more than the one for winning. */
  stars: v.record(v.string(), v.picklist([2, 3])),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const NO_PROGRESS: Progress = { levelsWon: [], stars: {} };
