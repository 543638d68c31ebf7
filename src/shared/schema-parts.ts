import * as v from 'valibot';

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** What every game's hall-of-fame entry has. */
export const scoreFields = {
  name: v.string(),
  milliseconds: wholeNumber(0),
  date: v.pipe(v.string(), v.isoTimestamp()),
  assisted: v.boolean(),
};

/** What every game's saved game has. `label` tells the player which game it is, without loading the game. */
export const savedGameFields = {
  label: v.string(),
  milliseconds: wholeNumber(0),
  assisted: v.boolean(),
};
