import { describeKind, type Board } from '../../shared/mines/board';
import type { MinesScore } from '../../shared/mines/schemas';
import { compareTimeThenName } from '../../shared/score-order';
import { formatTime } from '../../shared/time';
import type { ScoreTable } from '../shell/dialogs/hall-of-fame-dialog';

export function minesScoreTable(begin: (board: Board) => void): ScoreTable<MinesScore> {
  return {
    result: { heading: 'Time', textOf: ({ milliseconds }) => formatTime(milliseconds) },
    detail: { heading: 'Board', textOf: ({ board }) => String(board.number) },
    group: { heading: 'Kind of board', textOf: ({ board }) => describeKind(board) },
    compare: compareTimeThenName,
    playLabel: ({ board }) => `Play board ${board.number}`,
    play: ({ board }) => begin(board),
  };
}
