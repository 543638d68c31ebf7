import { html, nothing, type TemplateResult } from 'lit';
import type { WindowSize } from '../../../shared/settings';
import type { Hold } from '../contract';
import { button } from '../controls';
import { keyLabel } from '../keys';
import { PANEL_WIDTH_REM, WIDE } from './layout-styles';

export interface LayoutParts {
  /** The proportions of what is on the stage, in cells. */
  readonly shape: { readonly width: number; readonly height: number };
  /** It holds `.tools`, `.figures` and `.main`. */
  readonly bar: unknown;
  /** The board or the field. */
  readonly surface: unknown;
  readonly cover?: unknown;
  /** What is being played. */
  readonly about: unknown;
  /** What matters just now, such as a hint: a `.feature.card`. */
  readonly feature: unknown;
}

/** The bar, the stage, and the panel that takes whatever would otherwise push the stage about. */
export function renderGameLayout({
  shape,
  bar,
  surface,
  cover,
  about,
  feature,
}: LayoutParts): TemplateResult {
  return html`<div class="layout" .style=${`--columns: ${shape.width}; --rows: ${shape.height}`}>
    <div class="bar-room"><div class="bar card">${bar}</div></div>
    <div class="stage">
      <div class="surface">${surface}</div>
      ${cover}
    </div>
    <section class="panel" aria-label="Panel" tabindex="0">
      <div class="about card">${about}</div>
      ${feature}
      <slot></slot>
    </section>
  </div>`;
}

export function renderCover(held: Hold, carryOn: () => void): TemplateResult | typeof nothing {
  if (held === 'dialog') return nothing;
  const key = keyLabel('pause');
  const wayOn = held
    ? html`<p class="soft">until you come back</p>`
    : [
        button({ label: 'Continue', primary: true, run: carryOn }),
        key && html`<p class="soft">or press <kbd>${key}</kbd></p>`,
      ];
  return html`<div class="cover">
    <div class="card">
      <h2>Paused</h2>
      ${wayOn}
    </div>
  </div>`;
}

/** How much the window has to grow for the stage to gain `extra`, given that growing can move the panel. */
export function growthFor(extra: WindowSize, page: WindowSize, remPixels: number): WindowSize {
  const [width, height] = [page.width + extra.width, page.height + extra.height];
  const wasWide = page.width / page.height > WIDE;
  if (wasWide === width / height > WIDE) return extra;
  const wanted = wasWide ? height * WIDE + 1 : width + (PANEL_WIDTH_REM + 1) * remPixels;
  return { width: Math.ceil(wanted - page.width), height: extra.height };
}
