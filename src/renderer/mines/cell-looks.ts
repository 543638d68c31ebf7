import { faceOf, type Face } from '../../shared/mines/faces';
import { BOMB, Cover, type MinesState } from '../../shared/mines/rules';

/** How a cell is drawn and named. It holds only what the player may know. */
export interface CellLook {
  readonly classes: string;
  /** The part of its name that follows its place. */
  readonly words: string;
  readonly text: string;
  readonly tooltip?: string;
  readonly isCursor?: boolean;
}

export interface Highlight {
  readonly clues: readonly number[];
  readonly safe: readonly number[];
  readonly bombs: readonly number[];
  readonly guess: number | undefined;
}

export interface Decorations {
  readonly cursor: number;
  readonly pressed: readonly number[];
  readonly highlight: Partial<Highlight> | undefined;
  readonly odds: Float64Array | undefined;
}

const plain = (classes: string, words: string, text = ''): CellLook => ({ classes, words, text });

// Undecorated cells share these objects, so a row that has not changed is recognised by identity.
const EMPTY = plain('open', 'empty');
const NUMBERS = Array.from({ length: 9 }, (_, n) =>
  n === 0 ? EMPTY : plain(`open n${n}`, String(n), String(n)),
);
const PIECES: Record<Exclude<Face, number>, CellLook> = {
  hidden: plain('tile', 'hidden'),
  start: plain('tile start', 'hidden, start'),
  flag: plain('tile flag', 'flagged'),
  question: plain('tile question', 'hidden, question mark'),
  bomb: plain('open bomb', 'bomb'),
  exploded: plain('open exploded', 'exploded'),
};
const MADE_SAFE = plain('open made-safe', 'bomb, made safe');
const FOUND_BOMB = plain('open bomb found', 'bomb, found');

/** Every cell, as it looks while the board may not be studied. */
export function coveredLooks(state: MinesState): CellLook[] {
  return Array.from(state.covers, () => PIECES.hidden);
}

export function cellLooks(state: MinesState, { cursor, pressed, highlight, odds }: Decorations): CellLook[] {
  const looks = new Array<CellLook>(state.covers.length);
  for (let cell = 0; cell < looks.length; cell++) {
    const look = plainLook(state, cell);
    const chance = odds?.[cell];
    looks[cell] = chance !== undefined && state.covers[cell] !== Cover.open ? withOdds(look, chance) : look;
  }
  const decorate = (cells: readonly number[] | undefined, change: (look: CellLook) => CellLook): void => {
    for (const cell of cells ?? []) looks[cell] = change(looks[cell] ?? EMPTY);
  };
  decorate(highlight?.clues, (look) => extend(look, 'clue', 'clue'));
  decorate(highlight?.safe, (look) => extend(look, 'hint-safe', 'provably safe'));
  decorate(highlight?.bombs, (look) => extend(look, 'hint-bomb', 'provably a bomb'));
  decorate(highlight?.guess === undefined ? [] : [highlight.guess], (look) =>
    extend(look, 'hint-guess', 'best guess'),
  );
  decorate(pressed, (look) => ({ ...look, classes: 'open pressed', text: '' }));
  decorate([cursor], (look) => ({ ...look, isCursor: true }));
  return looks;
}

function plainLook(state: MinesState, cell: number): CellLook {
  if (state.outcome === 'won' && state.safeLeft === 0 && state.contents[cell] === BOMB) return MADE_SAFE;
  const face = faceOf(state, cell);
  const look = typeof face === 'number' ? (NUMBERS[face] ?? EMPTY) : PIECES[face];
  if (state.exploded.length === 0 || state.covers[cell] !== Cover.flag) return look;
  if (typeof face === 'number') return { ...extend(look, 'wrong-flag', 'wrongly flagged'), text: '' };
  return face === 'bomb' ? FOUND_BOMB : look;
}

function withOdds(look: CellLook, chance: number): CellLook {
  const isCertain = chance === 0 || chance === 1;
  // Rounding must not turn a small chance into a certainty.
  const percent = isCertain ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
  const words = `${percent}% chance of a bomb`;
  const text = look === PIECES.hidden ? String(percent) : '';
  return { ...extend(look, `odds odds-${shadeOf(chance)}`, words), text, tooltip: words };
}

function shadeOf(chance: number): string {
  if (chance === 0) return 'safe';
  if (chance === 1) return 'bomb';
  if (chance < 0.25) return 'low';
  return chance < 0.55 ? 'middle' : 'high';
}

function extend(look: CellLook, classes: string, words: string): CellLook {
  return { ...look, classes: `${look.classes} ${classes}`, words: `${look.words}, ${words}` };
}
