import { css } from 'lit';

export const galleryStyles = css`
  :host {
    --width: 47rem;
  }
  h3 {
    margin: 0;
    font-size: 1.05rem;
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .levels li {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    background: var(--panel-sunken);
    border: 1px solid var(--panel-edge);
    border-radius: var(--radius);
  }
  .levels li:has(.level:hover:enabled),
  .levels li:has(.level:focus-visible) {
    outline: 3px solid var(--accent);
  }
  button.level {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0;
    text-align: left;
    background: none;
    border: 0;
    border-radius: 0;
    outline: none;
    scroll-margin: 4rem;
  }
  button.level:disabled {
    opacity: 1;
  }
  .words {
    display: grid;
    align-content: center;
    padding: var(--space-2) var(--space-3) var(--space-1);
  }
  .words bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .words small {
    font-weight: normal;
  }
  .tools {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  .tools button {
    min-height: 1.75rem;
    padding: 0 var(--space-2);
    font-size: 0.8rem;
    border-bottom-width: 1px;
  }
  .folder {
    font-size: 0.87rem;
  }

  @media (width < 640px) {
    .levels {
      grid-template-columns: minmax(0, 1fr);
    }
    button.level {
      grid-template-columns: 42% minmax(0, 1fr);
    }
  }
`;
