import type { Summary } from '../../../shared/games';
import type { Origin } from '../../../shared/mines/origin';
import { RESULTS } from '../../../shared/record';
import { MIB } from '../files';
import type { Limits, Place } from '../read-lines';

export const INDEX_FILE = 'index.jsonl';
export const INDEX_LIMITS: Limits = { fileKiB: 1024 * MIB, lineKiB: 64 };

/** The index needs no migrations: lines of another version are passed over, and made again from the games. */
const VERSION = 1;

/** What a line of the games holds, and where it is. A deletion has no summary. */
export interface Entry extends Place {
  readonly id: string;
  readonly summary: Summary | undefined;
}

// A line is a flat array, checked by hand: all of History is read several times faster so than as objects with a schema.

export function writeEntry({ offset, length, id, summary }: Entry): string {
  return `${JSON.stringify([VERSION, offset, length, id, ...(summary ? flatten(summary) : [])])}\n`;
}

export function readEntry(line: string): Entry | undefined {
  const row = parseRow(line);
  const [version, offset, length, id] = row;
  if (version !== VERSION || !isCount(offset) || !isCount(length) || !isText(id)) return undefined;
  if (row.length === 4) return { offset, length, id, summary: undefined };
  const summary = readSummary(id, row);
  return summary && { offset, length, id, summary };
}

function flatten(summary: Summary): unknown[] {
  const { game, started, outcome, milliseconds, assisted } = summary;
  const common = [game, started, outcome, milliseconds, assisted];
  if (game === 'bubbles') return [...common, summary.level, summary.seed, summary.points];
  const { width, height, bombs, threeBV, solvedThreeBV, clicks, origin } = summary;
  return [...common, width, height, bombs, threeBV, solvedThreeBV, clicks, ...flattenOrigin(origin)];
}

function flattenOrigin(origin: Origin): unknown[] {
  if (origin.type !== 'number') return [origin.type, origin.name];
  const { board, standsIn = false } = origin;
  return [board.method, board.number, board.method === 'custom' ? board.difficulty : board.bombs, standsIn];
}

function readSummary(id: string, row: readonly unknown[]): Summary | undefined {
  const [game, started, result, milliseconds, assisted] = row.slice(4, 9);
  const outcome = RESULTS.find((known) => known === result);
  if (!isText(started) || !outcome || !isCount(milliseconds) || typeof assisted !== 'boolean')
    return undefined;
  if (game === 'bubbles') {
    const [level, seed, points] = row.slice(9);
    if (!isText(level) || !isCount(seed) || !isCount(points)) return undefined;
    return { game, id, started, outcome, milliseconds, assisted, level, seed, points };
  }
  const [width, height, bombs, threeBV, solvedThreeBV, clicks] = row.slice(9, 15);
  if (game !== 'kaboom' || !isCount(width) || !isCount(height) || !isCount(bombs)) return undefined;
  const origin = readOrigin(width, height, row.slice(15));
  if (!origin || !isCount(threeBV) || !isCount(solvedThreeBV) || !isCount(clicks)) return undefined;
  return {
    game,
    id,
    started,
    outcome,
    milliseconds,
    assisted,
    origin,
    width,
    height,
    bombs,
    threeBV,
    solvedThreeBV,
    clicks,
  };
}

function readOrigin(width: number, height: number, row: readonly unknown[]): Origin | undefined {
  const [method, number, measure, standsIn] = row;
  if (method === 'file' || method === 'lesson')
    return isText(number) ? { type: method, name: number } : undefined;
  if (!isCount(number) || !isCount(measure)) return undefined;
  if (method === 'custom')
    return { type: 'number', board: { number, width, height, method, difficulty: measure } };
  if (method !== 'level' && method !== 'no-guess') return undefined;
  const board = { number, width, height, method, bombs: measure } as const;
  return standsIn === true ? { type: 'number', board, standsIn } : { type: 'number', board };
}

function parseRow(line: string): readonly unknown[] {
  if (!line.startsWith('[')) return [];
  try {
    return JSON.parse(line) as unknown[];
  } catch {
    return [];
  }
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}
