import { neighbours } from './grid';
import { BOMB, Cover, type MinesState } from './rules';

/** 3BV: the zero regions, plus the safe numbers that touch none. That many plain clicks clear the board. */
export function threeBV({ contents, deal }: MinesState): number {
  const reached = new Uint8Array(contents.length);
  let regions = 0;
  contents.forEach((content, first) => {
    if (content !== 0 || reached[first]) return;
    regions++;
    const waiting = [first];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (!reached[cell] && contents[cell] === 0) waiting.push(...neighbours(deal.board, cell));
      reached[cell] = 1;
    }
  });
  return regions + contents.filter((content, cell) => content > 0 && !reached[cell]).length;
}

/** 3BV over all opens, chords and flags. */
export function efficiency(state: MinesState): number {
  return threeBV(state) / (state.moves + state.flagClicks);
}

export function unflaggedBombs({ contents, covers }: MinesState): number {
  return contents.filter((content, cell) => content === BOMB && covers[cell] !== Cover.flag).length;
}
