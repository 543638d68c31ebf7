import { LAST_BOARD, type Board } from '../../src/shared/mines/board';
import { clearOpening } from '../../src/shared/mines/deal';
import { neighbours } from '../../src/shared/mines/grid';
import { dealNoGuess } from '../../src/shared/mines/solver/no-guess';
import { findOdds } from '../../src/shared/mines/solver/odds';
import { hardTable } from '../unit/shared/mines/solver/hard-position';
import { Table } from '../unit/shared/mines/solver/table';
import { millisecondsOf, percentile, report } from './report';

const HARD = { width: 30, height: 16, bombs: 99 };
const HUGE = { width: 100, height: 100 };
const D4 = 3 * HARD.width + 3;
const HUGE_BOARDS = 20;
const GAMES_HINT_BY_HINT = 10;

const numbersUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

function timeDeal(board: Board, expected: 'dealt' | 'refused'): number {
  return millisecondsOf(() => {
    if ((dealNoGuess(board) ? 'dealt' : 'refused') !== expected)
      throw new Error(`Board ${board.number} was not ${expected}.`);
  });
}

function benchDealing(): void {
  const hard = numbersUpTo(LAST_BOARD).map((number) =>
    timeDeal({ ...HARD, method: 'no-guess', number }, 'dealt'),
  );
  report('Dealing a hard no-guess board, median', percentile(hard, 0.5), 'ms', { atMost: 2 });
  report('Dealing a hard no-guess board, 99th percentile', percentile(hard, 0.99), 'ms', { atMost: 15 });
  const huge = numbersUpTo(HUGE_BOARDS).map((number) =>
    timeDeal({ ...HUGE, method: 'no-guess', bombs: 2000, number }, 'dealt'),
  );
  report(`Dealing 100×100 at one bomb in five, slowest of ${HUGE_BOARDS}`, Math.max(...huge), 'ms', {
    atMost: 2000,
  });
}

function openAtD4(number: number): Table {
  const table = Table.of(clearOpening({ ...HARD, method: 'level', number }, D4));
  table.open(D4);
  return table;
}

/** Plays until no single number decides a cell. */
function playSingleNumbers(table: Table): void {
  const { position, flags } = table;
  for (let moved = true; moved;) {
    moved = false;
    position.numbers.forEach((number, cell) => {
      if (number <= 0) return;
      const hidden = neighbours(position, cell).filter((other) => table.isHidden(other));
      const unflagged = hidden.filter((other) => !flags.has(other));
      if (unflagged.length === 0) return;
      if (hidden.length === number) for (const other of unflagged) flags.add(other);
      else if (hidden.length - unflagged.length === number) for (const other of unflagged) table.open(other);
      else return;
      moved = true;
    });
  }
}

/** Hints make every certain move before a guess, so making those in bulk plays the same game, only faster. */
function playGame(table: Table, oddsTimes: number[], guessTimes: number[]): void {
  for (playSingleNumbers(table); table.playing; playSingleNumbers(table)) {
    const started = performance.now();
    const odds = findOdds(table.position);
    oddsTimes.push(performance.now() - started);
    let opened = false;
    odds?.forEach((chance, cell) => {
      if (chance === 1) table.flags.add(cell);
      if (chance > 0 || !table.isHidden(cell)) return;
      table.open(cell);
      opened = true;
    });
    if (!opened) guessTimes.push(millisecondsOf(() => table.follow(table.hint())));
  }
}

function benchPlay(): void {
  const oddsTimes: number[] = [];
  const guessTimes: number[] = [];
  let wins = 0;
  for (const number of numbersUpTo(LAST_BOARD)) {
    const table = openAtD4(number);
    playGame(table, oddsTimes, guessTimes);
    if (table.won) wins++;
  }
  report('Exact odds, median', percentile(oddsTimes, 0.5), 'ms', { atMost: 0.05 });
  report('Exact odds, 99th percentile', percentile(oddsTimes, 0.99), 'ms', { atMost: 0.6 });
  report('Hard boards won by opening D4 and following hints', (100 * wins) / LAST_BOARD, '%', {
    atLeast: 52,
  });
  report('A hint that names a guess, 99th percentile', percentile(guessTimes, 0.99), 'ms');
}

function benchHints(): void {
  const times: number[] = [];
  for (const number of numbersUpTo(GAMES_HINT_BY_HINT)) {
    const table = openAtD4(number);
    while (table.playing) times.push(millisecondsOf(() => table.follow(table.hint())));
  }
  report('Any hint, 99th percentile', percentile(times, 0.99), 'ms');
}

function benchRefusals(): void {
  const table = hardTable();
  const hinting = millisecondsOf(() => {
    if (table.hint().kind !== 'none') throw new Error('The hard position got a hint.');
  });
  report('Saying that a position is beyond the bound', hinting, 'ms', { atMost: 2000 });
  const dealing = timeDeal({ ...HUGE, method: 'no-guess', bombs: 5000, number: 1 }, 'refused');
  report('Saying that a board is too dense to deal', dealing, 'ms', { atMost: 2000 });
}

benchDealing();
benchPlay();
benchHints();
benchRefusals();
