import type { Limit } from './parts';

/** After settling, a constraint holds at most 7 bombs. */
const SLOT_BITS = 3;
const SLOT_MASK = 7;
/** So many slots fit in a small integer, which is many times faster than a bigint. */
const SMALL_SLOTS = 10;
const SMALLEST_BIG = 1n << BigInt(SMALL_SLOTS * SLOT_BITS);

/** The bombs that each unfinished constraint has so far, packed by slot. It is a bigint only if it has to be. */
export type Key = number | bigint;

export function bombsIn(key: Key, slot: number): number {
  if (typeof key === 'bigint') return Number((key >> BigInt(slot * SLOT_BITS)) & BigInt(SLOT_MASK));
  return slot < SMALL_SLOTS ? (key >> (slot * SLOT_BITS)) & SLOT_MASK : 0;
}

/** Puts bombs in a group, and empties the slots of the constraints that this finishes. */
export function addBombs(key: Key, limits: readonly Limit[], added: number): Key {
  let sum = key;
  for (const { slot, bombs, room } of limits) {
    const change = room === 0 ? added - bombs : added;
    if (typeof sum === 'number' && slot < SMALL_SLOTS) sum += change << (slot * SLOT_BITS);
    else sum = BigInt(sum) + (BigInt(change) << BigInt(slot * SLOT_BITS));
  }
  return typeof sum === 'bigint' && sum < SMALLEST_BIG ? Number(sum) : sum;
}
