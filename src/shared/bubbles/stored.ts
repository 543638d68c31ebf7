import type { Deal } from './game';
import type { Level } from './level';
import { fieldOfRows, rowsOf } from './level-text';
import type { StoredDeal, StoredLevel } from './schemas';

export function storeLevel({ name, field }: Level): StoredLevel {
  return { name, rows: rowsOf(field) };
}

export function restoreLevel({ name, rows }: StoredLevel): Level {
  return { name, field: fieldOfRows(rows) };
}

export function storeDeal({ level, seed, queueLength }: Deal): StoredDeal {
  return { level: storeLevel(level), seed, queueLength };
}

export function restoreDeal({ level, seed, queueLength }: StoredDeal): Deal {
  return { level: restoreLevel(level), seed, queueLength };
}
