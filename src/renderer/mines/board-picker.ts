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
import type { Preferences } from '../../shared/presets/categories';
import { ask } from '../shell/bridge';
import { TextDialog } from '../shell/dialogs/text-dialog';
import type { Shell } from '../shell/contract';
import type { ApplyChoices } from './choices-dialog';
import { consult } from './coach-client';
import { DifficultyDialog } from './difficulty-dialog';
import { PreferencesDialog } from './preferences-dialog';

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
    const board = { ...kind, number };
    this.#board = board;
    this.#shell.notices.withdraw('deal');
    if (board.method === 'no-guess') void this.#search(board);
    else this.#table.begin(dealStandard(board));
  }

  next(): void {
    this.open(nextBoardNumber(this.#board.number));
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

  async askPreferences(): Promise<void> {
    const apply = this.#applying(() => this.#board.number);
    this.#shell.dialogs.open(
      new PreferencesDialog(await this.#readPreferences(), this.#shell.settings.choices, apply),
    );
  }

  async askDifficulty(): Promise<void> {
    const apply = this.#applying(() => pickBoardNumber(Math.random()));
    this.#shell.dialogs.open(
      new DifficultyDialog(await this.#readPreferences(), this.#shell.settings.choices, apply),
    );
  }

  showWarnings({ warnings: [first, ...more] }: Preferences): void {
    if (first === undefined) return;
    const text = more.length > 0 ? `${first} (and ${more.length} more)` : first;
    this.#shell.notices.show({
      topic: 'preferences',
      text,
      action: this.#shell.action('preferences', 'Details'),
    });
  }

  async #readPreferences(): Promise<Preferences> {
    const preferences = await ask('readPreferences');
    if (preferences.warnings.length === 0) this.#shell.notices.withdraw('preferences');
    return preferences;
  }

  #applying(number: () => number): ApplyChoices {
    return (choices, kind) => {
      this.#shell.changeSettings({ choices });
      this.open(number(), kind);
    };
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
