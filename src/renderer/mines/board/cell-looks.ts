import { faceOf, type Face } from '../../../shared/mines/faces';
import { BOMB, Cover, type MinesState } from '../../../shared/mines/rules';
import { clamp } from '../../../shared/numbers';
import type { CellPaint } from './cell-sprites';

/** How a cell is drawn and named. It holds only what the player may know. Equal looks are the same object. */
export interface CellLook extends CellPaint {
  /** The part of its name that follows its place. */
  readonly words: string;
  readonly tooltip?: string;
}

export interface Highlight {
  readonly clues?: readonly number[];
  readonly safe?: readonly number[];
  readonly bombs?: readonly number[];
  readonly guess?: number | undefined;
}

export interface Decorations {
  readonly pressed: readonly number[];
  readonly highlight: Highlight | undefined;
  readonly odds: Float64Array | undefined;
}

export const HIDDEN: CellLook = { words: 'hidden', surface: 'raised', ground: '--tile', pieces: [] };
const EMPTY: CellLook = { words: 'empty', surface: 'open', ground: '--ground', pieces: [] };
const NUMBERS = Array.from({ length: 9 }, (_, n): CellLook =>
  n === 0 ? EMPTY : { ...EMPTY, words: String(n), text: String(n), ink: `--number-${n}` },
);
const PIECES: Record<Exclude<Face, number>, CellLook> = {
  hidden: HIDDEN,
  start: { ...HIDDEN, words: 'hidden, start', pieces: ['start'] },
  flag: { ...HIDDEN, words: 'flagged', pieces: ['flag'] },
  question: { ...HIDDEN, words: 'hidden, question mark', pieces: ['question'] },
  bomb: { ...EMPTY, words: 'bomb', ground: '--ground-bomb', pieces: ['bomb'] },
  exploded: { ...EMPTY, words: 'exploded', ground: '--ground-exploded', pieces: ['explosion'] },
};
const MADE_SAFE: CellLook = {
  ...EMPTY,
  words: 'bomb, made safe',
  ground: '--ground-safe',
  pieces: ['safeBomb'],
};
const FOUND: CellLook = {
  ...EMPTY,
  words: 'bomb, found',
  ground: '--ground-safe',
  pieces: ['bomb', 'smallFlag'],
};

type Decoration = (look: CellLook) => CellLook;

/** A change of looks that gives the same object for the same look. `words` are added to the cell's name. */
function decoration(words: string, change: (look: CellLook) => Partial<CellLook>): Decoration {
  const decorated = new Map<CellLook, CellLook>();
  return (look) => {
    const result = decorated.get(look) ?? {
      ...look,
      words: words ? `${look.words}, ${words}` : look.words,
      ...change(look),
    };
    decorated.set(look, result);
    return result;
  };
}

const wronglyFlagged = decoration('wrongly flagged', () => ({
  ground: '--marked',
  pieces: ['flag', 'cross'],
  text: '',
}));
const pressed = decoration('', () => ({ surface: 'open', ground: '--ground-pressed', pieces: [], text: '' }));
const clue = decoration('clue', () => ({ ground: '--clue-ground', ring: '--clue' }));
const provenBomb = decoration('provably a bomb', () => ({
  surface: 'raised',
  ground: '--hint-bomb',
  pieces: ['smallBomb'],
  text: '',
}));
const bestGuess = decoration('best guess', () => ({
  surface: 'raised',
  ground: '--clue',
  pieces: ['question'],
  text: '',
}));
const provenSafe = decoration('provably safe', ({ surface, pieces }) =>
  surface === 'open'
    ? { ring: '--hint-safe' }
    : {
        surface: 'raised',
        ground: '--hint-safe',
        pieces: pieces.includes('flag') ? ['flag', 'cross'] : ['tick'],
        text: '',
      },
);
const WITH_ODDS = Array.from({ length: 101 }, (_, percent) => {
  const tooltip = `${percent}% chance of a bomb`;
  return decoration(tooltip, ({ pieces }) => ({
    tooltip,
    surface: 'flat',
    ground: `--odds-${shadeOf(percent)}`,
    ink: percent === 100 ? '--on-odds-bomb' : '--on-odds',
    text: pieces.length === 0 ? String(percent) : '',
  }));
});

/** What nearly every game comes to show. */
export const COMMON_LOOKS = [...NUMBERS, PIECES.flag, MADE_SAFE, pressed(HIDDEN)];

export function cellLooks(state: MinesState, decorations: Decorations): CellLook[] {
  const { highlight = {}, odds } = decorations;
  const looks = new Array<CellLook>(state.covers.length);
  for (let cell = 0; cell < looks.length; cell++) {
    const look = plainLook(state, cell);
    const chance = look.surface === 'raised' ? odds?.[cell] : undefined;
    looks[cell] = chance === undefined ? look : (WITH_ODDS[percentOf(chance)]?.(look) ?? look);
  }
  const decorate = (cells: readonly number[] | undefined, change: Decoration): void => {
    for (const cell of cells ?? []) looks[cell] = change(looks[cell] ?? EMPTY);
  };
  decorate(highlight.clues, clue);
  decorate(highlight.safe, provenSafe);
  decorate(highlight.bombs, provenBomb);
  decorate(highlight.guess === undefined ? [] : [highlight.guess], bestGuess);
  decorate(decorations.pressed, pressed);
  return looks;
}

function plainLook(state: MinesState, cell: number): CellLook {
  if (state.outcome === 'won' && state.safeLeft === 0 && state.contents[cell] === BOMB) return MADE_SAFE;
  const face = faceOf(state, cell);
  const look = typeof face === 'number' ? (NUMBERS[face] ?? EMPTY) : PIECES[face];
  if (state.exploded.length === 0 || state.covers[cell] !== Cover.flag) return look;
  if (typeof face === 'number') return wronglyFlagged(look);
  return face === 'bomb' ? FOUND : look;
}

/** Rounding must not turn a chance into a certainty. */
function percentOf(chance: number): number {
  return chance === 0 || chance === 1 ? chance * 100 : clamp(Math.round(chance * 100), 1, 99);
}

function shadeOf(percent: number): string {
  if (percent === 0) return 'safe';
  if (percent === 100) return 'bomb';
  if (percent < 30) return 'low';
  return percent < 55 ? 'middle' : 'high';
}
