import * as v from 'valibot';
import { RESULTS } from './record';

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const TimestampSchema = v.pipe(v.string(), v.isoTimestamp());

export const RecordIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/));

/** What every game's hall-of-fame entry has. `id` names its record; older entries have none. */
export const scoreFields = {
  name: v.string(),
  milliseconds: wholeNumber(0),
  date: TimestampSchema,
  assisted: v.boolean(),
  id: v.optional(RecordIdSchema),
};

export const envelopeFields = { id: RecordIdSchema, started: TimestampSchema, clock: wholeNumber(0) };

export const summaryFields = {
  id: RecordIdSchema,
  started: TimestampSchema,
  outcome: v.picklist(RESULTS),
  milliseconds: wholeNumber(0),
  assisted: v.boolean(),
};
