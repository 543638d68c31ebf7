import { describeKind } from './board';
import { cellName, parseCell, type Size } from './grid';
import type { CellMove, Move } from './rules';
import type { SavedMines } from './schemas';
import type { Progress } from './session';

const PREFIXES: Record<CellMove['kind'], string> = { open: '', flag: '.', cycle: '?', chord: '&' };
const PREFIXED_KINDS = ['flag', 'cycle', 'chord'] as const;

/** The layout is saved too, so that resuming a no-guess board does not have to search for it again. */
export function toSavedGame({ deal, moves, milliseconds, assisted }: Progress): SavedMines {
  const { board, bombs, safeOpening, start } = deal;
  const picture = bombs.join('').replaceAll('0', '.').replaceAll('1', '*');
  return {
    game: 'kaboom',
    label: `board ${board.number} (${describeKind(board)})`,
    milliseconds,
    assisted,
    board,
    layout: Array.from({ length: board.height }, (_, row) =>
      picture.slice(row * board.width, (row + 1) * board.width),
    ),
    safeOpening,
    start: start === undefined ? undefined : cellName(board, start),
    moves: moves.map((move) => writeMove(board, move)).join(' '),
  };
}

export function fromSavedGame(saved: SavedMines): Progress {
  const { board, safeOpening, milliseconds, assisted } = saved;
  const bombs = Uint8Array.from(saved.layout.join(''), (symbol) => Number(symbol === '*'));
  const start = saved.start === undefined ? undefined : parseCell(board, saved.start);
  const moves = readMoves(saved).filter((move) => move !== undefined);
  return { deal: { board, bombs, safeOpening, start }, moves, milliseconds, assisted };
}

export function isReplayable(saved: SavedMines): boolean {
  const { board, layout } = saved;
  return (
    layout.length === board.height &&
    layout.every((row) => row.length === board.width && /^[.*]+$/.test(row)) &&
    (board.method === 'level' || !saved.safeOpening) &&
    !readMoves(saved).includes(undefined)
  );
}

function writeMove(size: Size, move: Move): string {
  return 'cell' in move ? PREFIXES[move.kind] + cellName(size, move.cell) : move.kind;
}

function readMoves({ board, moves }: SavedMines): (Move | undefined)[] {
  return (moves.match(/\S+/g) ?? []).map((word) => {
    if (word === 'peek' || word === 'cheat') return { kind: word };
    const kind = PREFIXED_KINDS.find((candidate) => word.startsWith(PREFIXES[candidate])) ?? 'open';
    const cell = parseCell(board, word.slice(PREFIXES[kind].length));
    return cell === undefined ? undefined : { kind, cell };
  });
}
