import { boardTitle } from '../../shared/mines/board';
import { faceOf, type Face } from '../../shared/mines/faces';
import { rowName } from '../../shared/mines/grid';
import type { MinesSession } from '../../shared/mines/session';
import { consoleStatus } from '../../shared/mines/status';

const MENU = '1)Restart 2)New 3)Select 4)Scores 5)Peek 6)Cheat 7)About 8)Quit 9)Prefs';

const SYMBOLS: Record<Exclude<Face, number>, string> = {
  hidden: '-',
  question: '-',
  start: '+',
  flag: '@',
  bomb: 'B',
  exploded: '*',
};

/** Select Graphic Rendition codes, by symbol. */
const COLOURS: Record<string, string> = {
  '1': '94',
  '2': '32',
  '3': '91',
  '4': '35',
  '5': '33',
  '6': '36',
  '-': '2',
  '+': '1;32',
  '@': '1;33',
  B: '1',
  '*': '1;97;41',
};

export function drawScreen(
  number: number,
  { state, milliseconds }: MinesSession,
  inColour: boolean,
): string[] {
  const { width, height } = state.deal;
  const across = (symbolAt: (column: number) => string): string =>
    Array.from({ length: width }, (_, column) => `  ${symbolAt(column)}`).join('');
  const drawRow = (row: number): string =>
    `${rowName(row).padStart(2)}:${across((column) => drawCell(faceOf(state, row * width + column), inColour))}`;
  return [
    boardTitle(number),
    consoleStatus(state, milliseconds),
    `   ${across((column) => String((column + 1) % 10))}`,
    ...Array.from({ length: height }, (_, row) => drawRow(row).trimEnd()),
    ` ${'-'.repeat(3 * width + 2)}`,
    MENU,
  ];
}

function drawCell(face: Face, inColour: boolean): string {
  const symbol = typeof face === 'number' ? String(face || ' ') : SYMBOLS[face];
  const colour = COLOURS[symbol];
  return inColour && colour ? `\x1b[${colour}m${symbol}\x1b[0m` : symbol;
}
