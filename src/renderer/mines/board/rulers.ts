import { html, type TemplateResult } from 'lit';
import { rowName, type Size } from '../../../shared/mines/grid';

/** The size of a label's type, as a share of the ruler's thickness. */
export const TYPE_SHARE = 0.58;
const STRIDES = [1, 2, 5, 10, 20, 50];
// In ems, with a little air between labels.
const DIGIT_WIDTH = 0.62;
const AIR = 0.45;

/** The lines that get a label, counted from 0: every one, or as many round ones as have `needed` pixels each. */
export function labelledLines(count: number, cellSide: number, needed: number): number[] {
  const stride = STRIDES.find((each) => each * cellSide >= needed) ?? count;
  const lines = Array.from({ length: Math.floor(count / stride) }, (_, index) => (index + 1) * stride - 1);
  // A label wider than its cell would be cut off at the ruler's end.
  return lines.filter((line) => stride === 1 || (count - line - 0.5) * cellSide >= needed / 2);
}

/** The coach speaks of cells by name. Screen readers get the names from the cells themselves. */
export function renderRulers({ width, height }: Size, cellSide: number, thickness: number): TemplateResult {
  const em = thickness * TYPE_SHARE;
  const labels = (count: number, ems: number, name: (line: number) => string): TemplateResult[] =>
    labelledLines(count, cellSide, (ems + AIR) * em).map(
      (line) => html`<span .style=${`--at: ${(100 * (line + 0.5)) / count}%`}>${name(line)}</span>`,
    );
  return html`<div class="ruler corner"></div>
    <div class="ruler columns">
      ${labels(width, (width < 10 ? 1 : 2) * DIGIT_WIDTH, (column) => String(column + 1))}
    </div>
    <div class="ruler rows">${labels(height, 1, rowName)}</div>`;
}
