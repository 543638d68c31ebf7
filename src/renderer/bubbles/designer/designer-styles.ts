import { css } from 'lit';

export const designerStyles = css`
  .bar-room .bar {
    --control-height: 2.2em;
  }
  .bar .figures {
    gap: 0;
  }
  @container (width < 585px) {
    .bar-room .bar {
      grid-template: 'tools main' 2.7em 'figures figures' 2.5em / auto 1fr;
    }
    .bar .figures {
      justify-content: start;
    }
  }
  .desk {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    height: 100%;
    container-type: size;
  }
  .palette {
    --swatch: min(48px, (100cqh - 36px) / 9, 9cqw);
  }
  designer-grid {
    flex: 0 1 100cqh;
    height: 100%;
  }
  .remarks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
    width: 100%;
  }
  .remarks .row {
    flex-wrap: nowrap;
  }
  .tool {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .layout .panel > .about {
    align-self: stretch;
  }
`;
