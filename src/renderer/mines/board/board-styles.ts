import { css } from 'lit';
import sparkle from '../../../../assets/sparkle.svg';
import { image } from '../../shell/controls';
import { EDGE_PIXELS, RULER_PIXELS } from './cell-size';

export const boardStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    contain: size layout;
    forced-color-adjust: none;
  }

  .frame {
    display: flex;
    box-sizing: border-box;
    max-width: 100%;
    max-height: 100%;
    padding: 4px ${EDGE_PIXELS}px ${EDGE_PIXELS}px 4px;
    border-radius: 12px;
    background: var(--board-frame);
    box-shadow: var(--shadow);
  }
  /* The frame has the round corners. Clipping a scrolling board to them would slow every frame. */
  .scroller {
    display: grid;
    grid-template: ${RULER_PIXELS - 4}px auto / ${RULER_PIXELS - 4}px auto;
    overflow: auto;
    scroll-padding: calc(var(--cell) + ${RULER_PIXELS}px);
    scrollbar-color: var(--tile-hover) var(--board-frame);
    background: var(--board-frame);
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
    contain: strict;
  }
  .corner {
    top: 0;
    left: 0;
    z-index: 2;
  }
  .columns {
    top: 0;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .rows {
    left: 0;
    grid-auto-rows: minmax(0, 1fr);
  }

  .sheet {
    position: relative;
    width: calc(var(--columns) * var(--cell));
    height: calc(var(--rows) * var(--cell));
    contain: strict;
  }
  .picture canvas {
    position: absolute;
  }
  .covered .picture {
    opacity: 0.45;
  }

  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
  }
  /* Containment keeps a click's work to its own row. */
  [role='row'] {
    display: flex;
    contain: strict;
  }
  [role='gridcell'] {
    flex: 1;
    outline: none;
  }
  @media (hover: hover) {
    [role='gridcell']:hover {
      background: var(--cell-hover);
    }
  }
  :host([keyboard]) [tabindex='0'] {
    outline: 3px solid var(--cursor);
    outline-offset: -4px;
    box-shadow: inset 0 0 0 5px var(--cursor-edge);
  }
  .covered [role='grid'] {
    opacity: 0;
  }

  .sparkles {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .sparkles div {
    position: absolute;
    width: 2.4rem;
    height: 2.4rem;
    scale: 0;
    background: ${image(sparkle)};
  }
`;
