import { css } from 'lit';
import { DANGER_LINE, FIELD_WIDTH } from '../../shared/bubbles/geometry';

/**
 * A `.field` that is as large as fits in its host, in a frame. `--units-high` gives its height in
 * field units, and it sets `--unit` for its contents.
 */
export const fieldStyles = css`
  :host {
    display: grid;
    place-content: center;
    container-type: size;
    touch-action: none;
  }
  .field {
    --frame: 8px;
    --room: min(
      (100cqw - 2 * var(--frame)) / ${FIELD_WIDTH},
      (100cqh - 2 * var(--frame)) / var(--units-high)
    );
    --unit: max(1px, round(down, var(--room) * min(1, var(--zoom)), 0.25px));
    --danger-line: calc(${DANGER_LINE} * var(--unit));
    position: relative;
    box-sizing: content-box;
    width: calc(${FIELD_WIDTH} * var(--unit));
    height: round(var(--units-high) * var(--unit), 1px);
    background: var(--field);
    border: var(--frame) solid var(--field-frame);
    border-radius: var(--radius-large);
    box-shadow: var(--shadow);
  }
  /* Forced colours cannot reach what is drawn on the field, so its ground keeps the theme's too. */
  @media (forced-colors: active) {
    .field {
      --field-socket: color-mix(in srgb, var(--aim-guide) 35%, transparent);
      forced-color-adjust: none;
      outline: 2px solid CanvasText;
      outline-offset: -2px;
    }
  }
`;
