import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const BOARD_7 = { method: 'custom', width: 8, height: 8, difficulty: 8, number: 7 } as const;

export function score(changes = {}) {
  return {
    game: 'kaboom',
    name: 'Ada',
    milliseconds: 7250,
    date: '2026-03-01T12:00:00.000Z',
    assisted: false,
    board: BOARD_7,
    ...changes,
  } as const;
}

export function scoreLine(changes = {}): string {
  return `${JSON.stringify({ version: 1, ...score(changes) })}\n`;
}

export function writeScores(home: string, scores: readonly object[]): void {
  writeFileSync(join(home, 'halloffame.jsonl'), scores.map((changes) => scoreLine(changes)).join(''));
}

/** Scores in no order, with times from 0:10 to 10:09. */
export function manyScores(count: number): object[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `Player ${index}`,
    milliseconds: 10_000 + ((index * 7919) % 600) * 1000,
    board: { ...BOARD_7, number: (index % 5000) + 1 },
  }));
}
