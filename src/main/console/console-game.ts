import {
  BOARD_NUMBER_RULE,
  LAST_BOARD,
  nextBoardNumber,
  parseBoardNumber,
  type BoardKind,
} from '../../shared/mines/board';
import { dealInstead, flagsOf, positionOf, whyCoachIsSilent } from '../../shared/mines/coach';
import { dealStandard, type Deal } from '../../shared/mines/deal';
import { cellName, parseCell } from '../../shared/mines/grid';
import { highScoreLines } from '../../shared/mines/ranking';
import type { Move } from '../../shared/mines/rules';
import { MinesSession } from '../../shared/mines/session';
import { findHint, noHint } from '../../shared/mines/solver/hint';
import { dealNoGuess } from '../../shared/mines/solver/no-guess';
import { quoted } from '../../shared/names';
import type { Category } from '../../shared/presets/categories';
import { chosenKind } from '../../shared/presets/choices';
import { formatTime } from '../../shared/time';
import { VERSION } from '../flags';
import { loadPreferences } from '../preferences/preferences-file';
import { HallOfFame } from '../storage/hall-of-fame';
import { drawQuestion, readAnswer } from './preferences-question';
import { drawScreen } from './screen';
import type { Terminal } from './terminal';

const QUIT = '8';

/** The console's conversation with the player. Its standard output is a protocol that scripts rely on. */
export class ConsoleGame {
  readonly #terminal: Terminal;
  readonly #folder: string;
  readonly #hallOfFame: HallOfFame;
  readonly #session: MinesSession;
  #kind: BoardKind;

  readonly #commands = new Map<string, () => void | Promise<void>>([
    ['0', () => this.#deleteScores()],
    ['1', () => this.#restart()],
    ['2', () => this.#begin(nextBoardNumber(this.#session.board.number))],
    ['3', () => this.#selectGame()],
    ['4', () => this.#showScores()],
    ['5', () => this.#move({ kind: 'peek' })],
    ['6', () => this.#move({ kind: 'cheat' })],
    [
      '7',
      () =>
        this.#terminal.say(
          '-- About --',
          `Kaboom ${VERSION}: Minesweeper with ${LAST_BOARD} numbered boards.`,
        ),
    ],
    ['9', () => this.#choosePreferences()],
    ['?', () => this.#hint()],
  ]);

  constructor(terminal: Terminal, folder: string, boardNumber: number) {
    this.#terminal = terminal;
    this.#folder = folder;
    this.#hallOfFame = new HallOfFame(folder);
    this.#kind = chosenKind(this.#readCategories(), []);
    this.#session = new MinesSession(this.#deal(boardNumber), () => performance.now());
  }

  async play(): Promise<void> {
    this.#showScreen();
    for (;;) {
      const line = await this.#terminal.read();
      if (line === undefined || line === QUIT) break;
      if (line !== '') await (this.#commands.get(line) ?? (() => this.#playCell(line)))();
    }
    this.#terminal.warn(this.#hallOfFame.retry());
  }

  async #playCell(line: string): Promise<void> {
    const { board } = this.#session;
    const kind = line.startsWith('.') ? 'flag' : 'open';
    const cell = parseCell(board, kind === 'flag' ? line.slice(1) : line);
    if (cell !== undefined) return this.#move({ kind, cell });
    const last = cellName(board, board.width * board.height - 1);
    this.#terminal.warn(
      `${quoted(line)} is not a command or a cell from A1 to ${last}. Type a1 to open, .a1 to flag, ? for a hint, or a menu number.`,
    );
  }

  async #move(move: Move): Promise<void> {
    const outcome = this.#session.play(move);
    this.#showScreen();
    if (outcome === 'lost') this.#terminal.say('-- Game Over --', 'You lost.');
    if (outcome === 'won') await this.#offerToRecord();
  }

  async #offerToRecord(): Promise<void> {
    const { board, milliseconds, assisted } = this.#session;
    const time = formatTime(milliseconds);
    const answer = await this.#ask(
      `Game Won Notification: Game ${board.number} Cleared!`,
      `Save your time of ${time}? (y/n)`,
    );
    if (!/^y(es)?$/i.test(answer ?? '')) return;
    const name = await this.#ask(
      `Name Entry: Your score of ${time} will be entered into the Hall of Fame.`,
      'Enter your name:',
    );
    if (name === undefined) return;
    const date = new Date().toISOString();
    const failure = this.#hallOfFame.record({ game: 'kaboom', name, milliseconds, date, assisted, board });
    if (failure) this.#terminal.warn(`${failure} It will be tried again when you quit.`);
  }

  #restart(): void {
    this.#session.restart();
    this.#showScreen();
  }

  async #selectGame(): Promise<void> {
    const answer = await this.#ask(`Select Game: Enter desired game number (1 - ${LAST_BOARD}):`);
    if (answer === undefined) return;
    const number = parseBoardNumber(answer);
    if (number) this.#begin(number);
    else this.#terminal.warn(`${quoted(answer)} is not ${BOARD_NUMBER_RULE}.`);
  }

  async #choosePreferences(): Promise<void> {
    const categories = this.#readCategories();
    const answer = await this.#ask(...drawQuestion(categories));
    if (answer === undefined) return;
    const { choices, unknown } = readAnswer(categories, answer);
    for (const label of unknown) this.#terminal.warn(`There is no option ${quoted(label)}; it is skipped.`);
    this.#kind = chosenKind(categories, choices);
    this.#begin(this.#session.board.number);
  }

  #showScores(): void {
    const { scores, warnings } = this.#hallOfFame.list('kaboom');
    for (const warning of warnings) this.#terminal.warn(warning);
    this.#terminal.say('-- High Scores --', highScoreLines(scores));
  }

  #deleteScores(): void {
    const failure = this.#hallOfFame.delete();
    if (failure) this.#terminal.warn(failure);
    else this.#terminal.say(`${this.#hallOfFame.path} deleted.`);
  }

  #hint(): void {
    const { state } = this.#session;
    const silence = whyCoachIsSilent(state);
    const hint = silence ? noHint(silence) : findHint(positionOf(state), flagsOf(state));
    if (hint.kind !== 'none') this.#session.useCoach();
    this.#terminal.say(`Hint: ${hint.headline} ${hint.why}`);
  }

  #begin(number: number): void {
    this.#session.begin(this.#deal(number));
    this.#showScreen();
  }

  #deal(number: number): Deal {
    const board = { ...this.#kind, number };
    const found = board.method === 'no-guess' ? dealNoGuess(board) : dealStandard(board);
    if (found) return found;
    const { deal, apology } = dealInstead(board);
    this.#terminal.warn(apology);
    return deal;
  }

  #readCategories(): readonly Category[] {
    const { categories, warnings } = loadPreferences(this.#folder);
    for (const warning of warnings) this.#terminal.warn(warning);
    return categories;
  }

  #showScreen(): void {
    this.#terminal.say(
      ...drawScreen(this.#session.state, this.#session.milliseconds, this.#terminal.usesColour),
    );
  }

  #ask(...question: string[]): Promise<string | undefined> {
    this.#terminal.say(...question);
    return this.#terminal.read();
  }
}
