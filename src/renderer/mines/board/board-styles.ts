import { css } from 'lit';
import sparkle from '../../../../assets/sparkle.svg';
import { image } from '../../shell/controls';
import { GRID_CELL_PIXELS } from './board-grid';
import { EDGE_PIXELS, RIM_PIXELS } from './cell-size';
import { TYPE_SHARE } from './rulers';

export const boardStyles = css`
  /* Forced colours cannot reach a canvas, so the whole board keeps the theme's. */
  :host {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: start center;
    contain: size layout;
    forced-color-adjust: none;
    touch-action: pan-x pan-y;
  }

  .frame {
    position: relative;
    display: flex;
    box-sizing: border-box;
    max-width: 100%;
    max-height: 100%;
    padding: ${RIM_PIXELS}px ${EDGE_PIXELS}px ${EDGE_PIXELS}px ${RIM_PIXELS}px;
    background: var(--board-frame);
    border-radius: min(11px, var(--radius-large));
    outline: 1px solid var(--panel-edge);
    outline-offset: -1px;
    box-shadow: var(--shadow);
  }
  @media (forced-colors: active) {
    .frame {
      outline: 2px solid CanvasText;
    }
  }
  /* The frame has the round corners. Clipping a scrolling board to them would slow every frame. */
  .scroller {
    display: grid;
    overflow: auto;
    overflow-anchor: none;
    scrollbar-color: var(--control-edge) var(--board-frame);
    scrollbar-width: thin;
    background: var(--board-frame);
    touch-action: pan-x pan-y;
  }

  .rulers {
    display: contents;
    font-size: calc(var(--ruler) * ${TYPE_SHARE});
    line-height: 1;
    color: var(--on-board-frame);
  }
  .ruler {
    position: sticky;
    z-index: 1;
    background: var(--board-frame);
    contain: strict;
  }
  .ruler span {
    position: absolute;
    translate: -50% -50%;
  }
  .corner {
    top: 0;
    left: 0;
    z-index: 2;
  }
  .columns {
    top: 0;
  }
  .columns span {
    top: 50%;
    left: var(--at);
  }
  .rows {
    left: 0;
  }
  .rows span {
    top: var(--at);
    left: 50%;
  }

  .sheet {
    position: relative;
    grid-area: 2 / 2;
    contain: strict;
  }
  .picture,
  [role='grid'] {
    position: absolute;
    transform-origin: 0 0;
  }
  .picture {
    overflow: clip;
  }
  .picture canvas {
    position: absolute;
  }
  .covered .picture {
    opacity: 0.45;
  }

  /* Containment keeps a click's work to its own row. */
  [role='row'] {
    display: flex;
    width: calc(var(--columns) * ${GRID_CELL_PIXELS}px);
    height: ${GRID_CELL_PIXELS}px;
    contain: strict;
  }
  [role='gridcell'] {
    flex: 1;
    outline: none;
  }
  @media (hover: hover) {
    [aria-readonly='false'] [role='gridcell']:hover {
      background: var(--cell-hover);
      border-radius: calc(var(--tile-corner) * 100%);
    }
  }
  :host([keyboard]) [tabindex='0'] {
    border-radius: calc(var(--tile-corner) * 100%);
    outline: 5px solid var(--cursor);
    outline-offset: -7px;
    box-shadow: inset 0 0 0 9px var(--cursor-edge);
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
