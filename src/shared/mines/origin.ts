import type { Board } from './board';

/** Where a deal came from. The rules never look at it. */
export type Origin =
  | {
      readonly type: 'number';
      readonly board: Board;
      /** This standard board was dealt because no no-guess one was found. */
      readonly standsIn?: true | undefined;
    }
  | { readonly type: 'file' | 'lesson'; readonly name: string };

export function describeOrigin(origin: Origin): string {
  return origin.type === 'number' ? `Board ${origin.board.number}` : origin.name;
}

/** The board that the player asked for, whose kind the next game keeps. */
export function boardAskedFor(origin: Origin): Board | undefined {
  if (origin.type !== 'number') return undefined;
  const { board, standsIn } = origin;
  return standsIn && board.method === 'level' ? { ...board, method: 'no-guess' } : board;
}
