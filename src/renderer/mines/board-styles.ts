import { css, unsafeCSS } from 'lit';
import safeBomb from '../../../assets/mines/bomb-safe.svg';
import bomb from '../../../assets/mines/bomb.svg';
import cross from '../../../assets/mines/cross.svg';
import explosion from '../../../assets/mines/explosion.svg';
import flag from '../../../assets/mines/flag.svg';
import question from '../../../assets/mines/question.svg';
import start from '../../../assets/mines/start.svg';
import tick from '../../../assets/mines/tick.svg';
import tile from '../../../assets/mines/tile.svg';
import sparkle from '../../../assets/sparkle.svg';
import { image } from '../shell/controls';

const numberColours = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `.n${n} { color: var(--number-${n}); }`);

const EDGE_PIXELS = 7;
const RULER_PIXELS = 19;
/** What the frame adds to the cells, across and down. */
export const FRAME_PIXELS = EDGE_PIXELS + RULER_PIXELS;

export const boardStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    container-type: size;
    forced-color-adjust: none;
  }

  .frame {
    /* Zooming in also enlarges the text around the board, which must not shrink the cells again. */
    --height: calc(100cqh + 10rem * (1 - 1 / max(1, var(--zoom))));
    /* As large as fits, but never too small to hit: then the board scrolls. */
    --fit: min(
      (100cqw - ${FRAME_PIXELS}px) / var(--columns),
      (var(--height) - ${FRAME_PIXELS}px) / var(--rows)
    );
    --cell: round(down, clamp(22px, var(--fit), 96px) * var(--zoom), 1px);
    display: grid;
    grid-template: ${RULER_PIXELS}px auto / ${RULER_PIXELS}px auto;
    box-sizing: border-box;
    max-width: 100%;
    max-height: 100%;
    overflow: auto;
    scroll-padding: calc(var(--cell) + ${RULER_PIXELS}px);
    scrollbar-color: var(--tile-hover) var(--board-frame);
    border: solid var(--board-frame);
    border-width: 0 ${EDGE_PIXELS}px ${EDGE_PIXELS}px 0;
    border-radius: 12px;
    background: var(--board-frame);
    box-shadow: var(--shadow);
    outline: none;
  }
  .ruler {
    position: sticky;
    z-index: 1;
    display: grid;
    place-items: center;
    font-size: min(11px, var(--cell) * 0.46);
    line-height: 1;
    color: var(--on-board-frame);
    background: var(--board-frame);
  }
  .corner {
    top: 0;
    left: 0;
    z-index: 2;
  }
  .columns {
    top: 0;
    grid-auto-columns: var(--cell);
    grid-auto-flow: column;
  }
  .rows {
    left: 0;
    grid-auto-rows: var(--cell);
  }
  .sheet {
    position: relative;
    width: calc(var(--columns) * var(--cell));
    touch-action: manipulation;
  }
  [role='grid'] {
    font-size: calc(var(--cell) * 0.6);
    font-weight: 800;
    line-height: var(--cell);
    text-align: center;
    background: var(--ground);
  }

  /* Containment keeps a click's work to its own row, and skips the rows that are scrolled away. */
  [role='row'] {
    display: flex;
    height: var(--cell);
    contain: strict;
  }
  .large [role='row'] {
    content-visibility: auto;
  }
  [role='gridcell'] {
    flex: none;
    box-sizing: border-box;
    width: var(--cell);
    height: var(--cell);
    outline: none;
    background-repeat: no-repeat;
  }

  .tile {
    background-color: var(--tile);
    background-image: ${image(tile)};
    box-shadow: var(--tile-edge);
  }
  @media (hover: hover) {
    .tile:hover {
      background-color: var(--tile-hover);
    }
  }
  .open {
    border: solid var(--ground-line);
    border-width: 0 1px 1px 0;
  }
  .pressed {
    background-color: var(--ground-pressed);
  }
  ${unsafeCSS(numberColours.join('\n'))}

  .tile.odds {
    font-size: 0.64em;
    font-weight: 700;
    color: var(--on-odds);
    background-image: none;
    box-shadow: inset 0 0 0 1px var(--board-frame);
  }
  .tile.odds-safe {
    background-color: var(--odds-safe);
  }
  .tile.odds-low {
    background-color: var(--odds-low);
  }
  .tile.odds-middle {
    background-color: var(--odds-middle);
  }
  .tile.odds-high {
    background-color: var(--odds-high);
  }
  .tile.odds-bomb {
    color: var(--on-odds-bomb);
    background-color: var(--odds-bomb);
  }

  .tile.hint-safe,
  .tile.hint-bomb,
  .tile.hint-guess {
    font-size: 0;
  }
  .tile.hint-safe {
    background-color: var(--hint-safe);
    background-image: ${image(tick)}, ${image(tile)};
  }
  .tile.hint-bomb {
    background:
      ${image(bomb)} center 35% / 66% no-repeat,
      ${image(tile)} var(--hint-bomb);
  }
  .tile.hint-guess {
    background-color: var(--clue);
  }
  .tile.start {
    background-image: ${image(start)}, ${image(tile)};
  }
  .tile.question,
  .tile.hint-guess {
    background-image: ${image(question)}, ${image(tile)};
  }
  .tile.flag {
    background-image: ${image(flag)}, ${image(tile)};
    background-position: 0 0;
    background-size: 100%;
  }
  .tile.flag.hint-safe {
    background-image: ${image(cross)}, ${image(flag)}, ${image(tile)};
  }

  .bomb {
    background: ${image(bomb)} center / 88% no-repeat var(--ground-bomb);
  }
  .found {
    background:
      ${image(flag)} -12% 112% / 58% no-repeat,
      ${image(bomb)} center / 88% no-repeat var(--ground-safe);
  }
  .exploded {
    background: ${image(explosion)} center / 100% no-repeat var(--ground-exploded);
  }
  .made-safe {
    background: ${image(safeBomb)} center / 88% no-repeat var(--ground-safe);
  }
  .wrong-flag {
    background-color: var(--marked);
    background-image: ${image(cross)}, ${image(flag)};
  }
  .clue {
    background-color: var(--clue-ground);
    box-shadow: inset 0 0 0 max(2px, 0.11em) var(--clue);
  }
  .open.hint-safe {
    outline: max(2px, 0.11em) dashed var(--hint-safe);
    outline-offset: min(-2px, -0.11em);
  }

  .keyboard [tabindex='0'][role='gridcell'] {
    outline: 3px solid var(--cursor);
    outline-offset: -4px;
    box-shadow: inset 0 0 0 5px var(--cursor-edge);
  }
  .covered [role='grid'] {
    visibility: hidden;
  }
  .covered .sheet {
    background: ${image(tile)} 0 0 / var(--cell) var(--tile);
    opacity: 0.45;
  }

  .effects,
  .effects > * {
    position: absolute;
    pointer-events: none;
  }
  .effects {
    inset: 0;
    overflow: hidden;
  }
  .ripple {
    background: var(--tile-hover);
    mask: radial-gradient(
      circle at var(--origin),
      transparent var(--ripple),
      #000 calc(var(--ripple) + 2 * var(--cell))
    );
  }
  .sparkle {
    width: 2.4rem;
    height: 2.4rem;
    scale: 0;
    background: ${image(sparkle)};
  }
`;
