import { DAY_MILLISECONDS } from '../../calendar';
import { refuse } from './refusal';

const MOST_MEGABYTES = 16;
export const MAX_FILE_BYTES = MOST_MEGABYTES * 2 ** 20;
const MOST = { 'mouse events': 1_000_000, moves: 100_000 };
const MOST_DAYS = 365;

/** Why a file of this size is not worth reading, if it is not. */
export function sizeFault(bytes: number): string | undefined {
  if (bytes === 0) return 'The file is empty.';
  if (bytes <= MAX_FILE_BYTES) return undefined;
  return `The file is larger than ${MOST_MEGABYTES} MB, the most that Kaboom opens.`;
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
