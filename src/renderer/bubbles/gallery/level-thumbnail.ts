import { css, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bubblesOf, EMPTY_FIELD, type Field } from '../../../shared/bubbles/field';
import { centreOf, DANGER_LINE, FIELD_WIDTH } from '../../../shared/bubbles/geometry';
import { Painter } from '../painter';

@customElement('level-thumbnail')
export class LevelThumbnail extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: block;
      aspect-ratio: ${FIELD_WIDTH} / ${DANGER_LINE};
      background: var(--field);
      /* Out of sight the canvas gets no size, and so is not drawn. */
      content-visibility: auto;
    }
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `;

  @property({ attribute: false }) field: Field = EMPTY_FIELD;
  readonly #painter = new Painter(() => this.#draw());

  /** The garbage collector is slow to notice how much a canvas holds. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A card that has only moved in its list is back by then.
    queueMicrotask(() => {
      if (!this.isConnected) this.#painter.canvas.width = 0;
    });
  }

  protected override updated(): void {
    if (this.#painter.hasSize) this.#draw();
  }

  override render(): HTMLCanvasElement {
    return this.#painter.canvas;
  }

  #draw(): void {
    this.#painter.clear();
    for (const { cell, kind } of bubblesOf(this.field)) this.#painter.bubble(kind, centreOf(cell));
  }
}
