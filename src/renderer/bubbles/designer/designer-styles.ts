import { css } from 'lit';

export const designerStyles = css`
  :host {
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    justify-items: center;
  }
  /* They lie over the remarks, so that they move nothing. */
  .notices {
    position: fixed;
    bottom: var(--gap);
    width: min(100% - 2 * var(--gap), 42rem);
    max-height: 40vh;
    overflow-y: auto;
  }
  .bar {
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) var(--space-2);
  }
  .bar .row {
    gap: var(--space-1);
  }
  .bar button:not(.icon) {
    min-height: 2rem;
    padding-inline: var(--space-3);
  }
  .stage {
    width: 100%;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    container-type: size;
  }
  .palette {
    --swatch: min(3.2rem, (100cqh - 2.5rem) / 9, 9cqw);
  }
  designer-grid {
    flex: 0 1 100cqh;
    height: 100%;
  }
  .remarks {
    width: min(100%, 42rem);
    padding: var(--space-2) var(--space-4);
    font-size: 0.9rem;
  }
  .remarks .row {
    flex-wrap: nowrap;
  }
  .remarks bdi,
  .remarks .tool {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .remarks bdi {
    flex: none;
    max-width: 45%;
    font-weight: bold;
  }
  .remarks .tool {
    margin-left: auto;
  }
  /* The room is kept, so that the field does not change size under a stroke. */
  .verdict {
    min-height: 2lh;
  }
`;
