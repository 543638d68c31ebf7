import { DAY_MILLISECONDS } from '../../calendar';
import { refuse } from './refusal';

const MOST_MEGABYTES = 16;
/** Whoever reads a file from disk needs no more than this and one byte. */
export const MAX_FILE_BYTES = MOST_MEGABYTES * 2 ** 20;
const MOST = { 'mouse events': 1_000_000, moves: 100_000 };
const MOST_DAYS = 365;

export function checkFileSize(bytes: number): void {
  if (bytes === 0) refuse('The file is empty.');
  if (bytes > MAX_FILE_BYTES)
    refuse(`The file is larger than ${MOST_MEGABYTES} MB, the most that Kaboom opens.`);
}

export function checkCount(count: number, things: keyof typeof MOST): void {
  if (count <= MOST[things]) return;
  refuse(
    `The game has more than ${MOST[things].toLocaleString('en')} ${things}, the most that Kaboom opens.`,
  );
}

export function checkDuration(milliseconds: number): void {
  if (milliseconds <= MOST_DAYS * DAY_MILLISECONDS) return;
  refuse(`The game lasts more than ${MOST_DAYS} days, the most that Kaboom opens.`);
}
