import {
  BOARD_NUMBER_RULE,
  LAST_BOARD,
  nextBoardNumber,
  parseBoardNumber,
  pickBoardNumber,
  type Board,
  type BoardKind,
} from '../../shared/mines/board';
import { noGuessSetup, standardSetup } from '../../shared/mines/dealing';
import type { Setup } from '../../shared/mines/record';
import type { Preferences } from '../../shared/presets/categories';
import { ask } from '../shell/bridge';
import type { Shell } from '../shell/contract';
import { TextDialog } from '../shell/dialogs/text-dialog';
import type { ApplyChoices } from './choices-dialog';
import { consult } from './coach/coach-client';
import { DifficultyDialog } from './difficulty-dialog';
import { PreferencesDialog } from './preferences-dialog';

export interface PickerCallbacks {
  /** The board that is in play or awaited. It is the very object that `awaitDeal` was given, for as long as that stands. */
  current(): Board;
  begin(setup: Setup): void;
  /** A no-guess board is being searched for, and `arrive` will follow. */
  awaitDeal(board: Board): void;
  arrive(setup: Setup): void;
}

/** The ways in which a player comes to a numbered board, and the dealing of it. */
export class BoardPicker {
  readonly #shell: Shell;
  readonly #callbacks: PickerCallbacks;

  constructor(shell: Shell, callbacks: PickerCallbacks) {
    this.#shell = shell;
    this.#callbacks = callbacks;
  }

  open(number: number, kind: BoardKind = this.#callbacks.current()): void {
    const board = { ...kind, number };
    this.#shell.notices.withdraw('deal');
    if (board.method === 'no-guess') void this.#search(board);
    else this.#callbacks.begin(standardSetup(board));
  }

  next(): void {
    this.open(nextBoardNumber(this.#callbacks.current().number));
  }

  askNumber(): void {
    const dialog = new TextDialog({
      heading: 'Select Game',
      kind: 'plain',
      label: `Board number (1 to ${LAST_BOARD})`,
      value: String(this.#callbacks.current().number),
      faultOf: (text) => (parseBoardNumber(text) ? undefined : `Enter ${BOARD_NUMBER_RULE}.`),
      accept: (text) => this.open(Number(text)),
    });
    this.#shell.dialogs.open(dialog);
  }

  async askPreferences(): Promise<void> {
    const apply = this.#applying(() => this.#callbacks.current().number);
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
    this.#callbacks.awaitDeal(board);
    // A search that fails has found nothing either, and the player still gets a board.
    const found = await consult('dealNoGuess', board).catch(() => undefined);
    if (board !== this.#callbacks.current()) return;
    const { setup, apology } = noGuessSetup(board, found);
    if (apology) this.#shell.notices.show({ topic: 'deal', text: apology });
    this.#callbacks.arrive(setup);
  }
}
