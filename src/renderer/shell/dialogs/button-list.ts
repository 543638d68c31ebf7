import { css } from 'lit';
import { directionOf } from '../keys';

/** The look of a `.list`: a column of wide buttons, each with an optional `<small>` line. */
export const buttonList = css`
  .list {
    display: grid;
    gap: var(--space-2);
  }
  .list button {
    min-height: 2.75rem;
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }
  .list small {
    display: block;
    font-weight: normal;
  }
`;

/** Lets the keys that move the cursor in a game move through a list's buttons. */
export function stepThroughButtons(event: KeyboardEvent): void {
  const [, down = 0] = directionOf(event) ?? [];
  if (down === 0 || !(event.currentTarget instanceof Element)) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const index = buttons.findIndex((button) => button === event.target);
  buttons.at((index + down) % buttons.length)?.focus();
  event.preventDefault();
}
