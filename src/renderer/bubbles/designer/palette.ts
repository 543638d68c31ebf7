import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Tool } from '../../../shared/bubbles/editor';
import { KIND_TEXTS, KINDS, type KindText } from '../../../shared/bubbles/kinds';
import { renderArt } from '../art';

const TOOLS: readonly Tool[] = [...KINDS, 'eraser'];

export const TOOL_TEXTS: Readonly<Record<Tool, KindText>> = {
  ...KIND_TEXTS,
  eraser: { name: 'Eraser', description: 'Empties a cell, as a right click or a long press does.' },
};

/** The tool some places on in the palette, round the end if need be. */
export function toolBeside(tool: Tool, places: number): Tool {
  return TOOLS.at((TOOLS.indexOf(tool) + places) % TOOLS.length) ?? tool;
}

export const paletteStyles = css`
  .palette {
    display: grid;
    grid-template-columns: repeat(2, var(--swatch));
    gap: 2px;
    padding: 7px;
  }
  .palette label {
    position: relative;
    padding: 10%;
    border-radius: var(--radius);
  }
  .palette label:hover {
    background: var(--control-hover);
  }
  .palette label:has(:checked) {
    background: var(--marked);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  @media (forced-colors: active) {
    .palette label:has(:checked) {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
  }
  .palette input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .palette label,
  .palette .art {
    display: block;
    width: 100%;
    height: auto;
  }
`;

export function renderPalette(selected: Tool, select: (tool: Tool) => void): TemplateResult {
  return html`<div class="palette card" role="radiogroup" aria-label="Palette">
    ${TOOLS.map(
      (tool) =>
        html`<label title=${TOOL_TEXTS[tool].name}>
          ${renderArt(tool)}
          <input
            type="radio"
            name="tool"
            aria-label=${TOOL_TEXTS[tool].name}
            .checked=${live(tool === selected)}
            @change=${() => select(tool)}
          />
        </label>`,
    )}
  </div>`;
}
