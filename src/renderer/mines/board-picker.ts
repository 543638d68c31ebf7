import {
  BOARD_NUMBER_RULE,
  LAST_BOARD,
  nextBoardNumber,
  parseBoardNumber,
  pickBoardNumber,
  type Board,
  type BoardKind,
} from '../../shared/mines/board';
import { dealInstead } from '../../shared/mines/coach';
import { dealStandard, type Deal } from '../../shared/mines/deal';
import { TextDialog } from '../shell/dialogs/text-dialog';
import type { Shell } from '../shell/contract';
import { consult } from './coach-client';
import { openDifficulty, openPreferences } from './setup/open-setup';

export interface Table {
  /** A no-guess board is being searched for. */
  wait(): void;
  begin(deal: Deal): void;
}

/** The ways in which a player comes to a board, and the dealing of it. */
export class BoardPicker {
  readonly #shell: Shell;
  readonly #table: Table;
  /** The board that was asked for. It stays a no-guess one even where a standard deal had to stand in. */
  #board: Board;
  /** What New Game deals, if Difficulty was left with another way to deal chosen. */
  #planned: BoardKind | undefined;

  constructor(shell: Shell, table: Table, board: Board) {
    this.#shell = shell;
    this.#table = table;
    this.#board = board;
  }

  get board(): Board {
    return this.#board;
  }

  /** For a board that needs no dealing, because its game was saved. */
  adopt(board: Board): void {
    this.#board = board;
  }

  open(number: number, kind: BoardKind = this.#board): void {
    const [before, board] = [this.#board, { ...kind, number }];
    this.#board = board;
    if (kind !== before) this.#planned = undefined;
    this.#shell.notices.withdraw('deal');
    if (board.method === 'no-guess') void this.#search(board);
    else this.#table.begin(dealStandard(board));
  }

  next(): void {
    this.open(nextBoardNumber(this.#board.number), this.#planned);
  }

  askNumber(): void {
    const dialog = new TextDialog({
      heading: 'Select Game',
      kind: 'plain',
      label: `Board number (1 to ${LAST_BOARD})`,
      value: String(this.#board.number),
      faultOf: (text) => (parseBoardNumber(text) ? undefined : `Enter ${BOARD_NUMBER_RULE}.`),
      accept: (text) => this.open(Number(text)),
    });
    this.#shell.dialogs.open(dialog);
  }

  askPreferences(): Promise<void> {
    return openPreferences(this.#shell, (kind) => this.open(this.#board.number, kind));
  }

  askDifficulty(): Promise<void> {
    const start = (kind: BoardKind): void => this.open(pickBoardNumber(Math.random()), kind);
    return openDifficulty(this.#shell, this.#board, start, (kind) => (this.#planned = kind));
  }

  async #search(board: Board): Promise<void> {
    this.#table.wait();
    const found = await consult('dealNoGuess', board);
    if (board !== this.#board) return;
    const { deal, apology } = found ? { deal: found } : dealInstead(board);
    if (apology) this.#shell.notices.show({ topic: 'deal', text: apology });
    this.#table.begin(deal);
  }
}
