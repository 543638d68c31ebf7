import fc from 'fast-check';
import type { Board } from '../../../../src/shared/mines/board';
import type { Deal } from '../../../../src/shared/mines/deal';
import { faceOf } from '../../../../src/shared/mines/faces';
import { parseCell } from '../../../../src/shared/mines/grid';
import { applyMove, startGame, type MinesState, type Move } from '../../../../src/shared/mines/rules';

const KINDS = { '': 'open', '.': 'flag', '?': 'cycle', '&': 'chord' };
const SYMBOLS = { hidden: '-', start: '+', flag: '@', question: '?', bomb: 'B', exploded: '*', 0: '.' };

/** A deal from a picture in which `*` is a bomb. */
export function dealOf(...rows: string[]): Deal {
  const bombs = Uint8Array.from(rows.join(''), (symbol) => Number(symbol === '*'));
  const board = {
    method: 'custom',
    width: rows[0].length,
    height: rows.length,
    difficulty: 8,
    number: 1,
  } as const;
  return { board, bombs, safeOpening: false };
}

/** Moves from words: `a1` opens, `.a1` flags, `?a1` cycles, `&a1` chords; and `peek`, `cheat`. */
export function movesOf(board: Board, words: string): Move[] {
  return words.split(' ').map((word) => {
    if (word === 'peek' || word === 'cheat') return { kind: word };
    const [, prefix, name] = /^(\W?)(.+)/.exec(word);
    return { kind: KINDS[prefix], cell: parseCell(board, name) };
  });
}

export function play(from: Deal | MinesState, words: string): MinesState {
  const state = 'deal' in from ? from : startGame(from);
  return movesOf(state.deal.board, words).reduce(applyMove, state);
}

function rowsOf({ width, height }: Board, symbolAt: (cell: number) => string): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => symbolAt(row * width + column)).join(''),
  );
}

export function seen(state: MinesState): string[] {
  return rowsOf(state.deal.board, (cell) => SYMBOLS[faceOf(state, cell)] ?? String(faceOf(state, cell)));
}

export function layoutOf({ board, bombs }: Deal): string[] {
  return rowsOf(board, (cell) => (bombs[cell] ? '*' : '.'));
}

const side = fc.integer({ min: 2, max: 9 });

export const anyBoard: fc.Arbitrary<Board> = fc
  .record({
    width: side,
    height: side,
    number: fc.integer({ min: 1, max: 5000 }),
    difficulty: side,
    isLevel: fc.boolean(),
    pick: fc.nat(),
  })
  .map(({ difficulty, isLevel, pick, ...rest }) =>
    isLevel
      ? { ...rest, method: 'level', bombs: 1 + (pick % (rest.width * rest.height - 1)) }
      : { ...rest, method: 'custom', difficulty },
  );

/** A board, and moves of these kinds on it. */
export function anyGame(...kinds: Move['kind'][]): fc.Arbitrary<{ board: Board; moves: Move[] }> {
  return anyBoard.chain((board) => {
    const move = fc
      .record({ kind: fc.constantFrom(...kinds), cell: fc.nat(board.width * board.height - 1) })
      .map(({ kind, cell }) => (kind === 'peek' || kind === 'cheat' ? { kind } : { kind, cell }));
    return fc.record({ board: fc.constant(board), moves: fc.array(move, { maxLength: 40, size: 'max' }) });
  });
}
