import { describeKind, kindKey, type Board } from '../../shared/mines/board';
import type { MinesScore } from '../../shared/mines/schemas';
import { compareHundredthsThenName } from '../../shared/score-order';
import { formatHundredths } from '../../shared/time';
import type { ScoreTable } from '../shell/scores/score-table';

export function minesScoreTable(
  begin: (board: Board) => void,
  review: (id: string) => void,
): ScoreTable<MinesScore> {
  return {
    result: { heading: 'Time', textOf: ({ milliseconds }) => formatHundredths(milliseconds) },
    detail: { heading: 'Board', textOf: ({ board }) => String(board.number) },
    groupHeading: 'Kind of board',
    groupOf: ({ board }) => ({ key: kindKey(board), label: describeKind(board) }),
    mark: { label: 'no flags', filter: 'Only without flags', isOn: ({ noFlags }) => noFlags === true },
    compare: compareHundredthsThenName,
    playLabel: ({ board }) => `Play board ${board.number}`,
    play: ({ board }) => begin(board),
    review,
  };
}
