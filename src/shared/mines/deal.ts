import { JavaRandom } from '../java-random';
import { plannedBombs, type Board } from './board';
import { neighbours } from './grid';

/** A board with its bombs laid. */
export interface Deal {
  readonly board: Board;
  /** 1 for each cell that holds a bomb. */
  readonly bombs: Uint8Array;
  /** Whether bombs will still move out of the way of the first opened cell. */
  readonly safeOpening: boolean;
  /** The marked start of a no-guess board. */
  readonly start?: number | undefined;
}

/** Deals a custom board or a level. These layouts are frozen: players know them by number. */
export function dealStandard(board: Board): Deal {
  if (board.method !== 'custom') return { board, bombs: layLevel(board).bombs, safeOpening: true };
  const random = new JavaRandom(board.number);
  const bombs = new Uint8Array(board.width * board.height);
  for (let left = plannedBombs(board); left > 0; left--) bombs[drawCell(board, random)] = 1;
  return { board, bombs, safeOpening: false };
}

/** A level's layout once `opening` has been made a zero or, on a board too full for that, safe. */
export function clearOpening(board: Board, opening: number): Deal {
  const { bombs, random } = layLevel(board);
  const patch = [opening, ...neighbours(board, opening)].sort((a, b) => a - b);
  const cleared = plannedBombs(board) <= bombs.length - patch.length ? patch : [opening];
  for (const cell of cleared.filter((candidate) => bombs[candidate])) {
    let target = drawCell(board, random);
    while (bombs[target] || cleared.includes(target)) target = drawCell(board, random);
    bombs[cell] = 0;
    bombs[target] = 1;
  }
  return { board, bombs, safeOpening: false };
}

function layLevel(board: Board): { bombs: Uint8Array; random: JavaRandom } {
  const random = new JavaRandom(board.number);
  // The first draw barely differs between neighbouring seeds.
  random.nextInt(board.height);
  const bombs = new Uint8Array(board.width * board.height);
  for (let left = plannedBombs(board); left > 0;) {
    const cell = drawCell(board, random);
    if (!bombs[cell]) left--;
    bombs[cell] = 1;
  }
  return { bombs, random };
}

function drawCell({ width, height }: Board, random: JavaRandom): number {
  const row = random.nextInt(height);
  return row * width + random.nextInt(width);
}
