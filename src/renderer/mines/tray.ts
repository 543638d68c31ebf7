import { css, html, type TemplateResult } from 'lit';
import { describeKind } from '../../shared/mines/board';
import type { MinesSession } from '../../shared/mines/session';
import { button } from '../shell/controls';
import type { Shell } from '../shell/shell';
import type { Advice } from './coach-controller';

/** The room beneath the board is kept even when it says little, so that the board does not jump at a hint. */
export const trayStyles = css`
  .tray {
    display: grid;
    flex: none;
    place-items: center;
    min-height: max(4.6rem, var(--docked-height));
  }
  .tray .panel {
    max-width: 46rem;
    padding: var(--space-2) var(--space-4);
  }
  .tray .row {
    flex-wrap: nowrap;
    gap: var(--space-4);
  }
  .tray button {
    flex: none;
  }
  .caption {
    font-size: 0.9rem;
    text-align: center;
  }
  .advice {
    border-left: 6px solid var(--clue);
  }
`;

/** What stands beneath the board: the coach's words, or else how things are. */
export function renderTray(shell: Shell, session: MinesSession, advice: Advice | undefined): TemplateResult {
  const { outcome, cheated, shown, moves, deal } = session.state;
  const words = advice && html`<p><strong>${advice.headline}</strong> ${advice.why}</p>`;
  if (outcome) {
    return html`<div class="panel row">
      <div>
        ${words}
        <p>This game is ${outcome}. Restart plays it again.</p>
      </div>
      ${button(shell.action('new-game', 'Next Board'))}
    </div>`;
  }
  if (words) return html`<div class="panel advice">${words}</div>`;
  let remark = describeKind(session.board);
  if (shown) remark = 'Peek shows every cell. No click wins until Restart or another board.';
  else if (cheated) remark = 'Cheat: open A2 to win.';
  else if (deal.start !== undefined && moves === 0) remark += '. Begin at the star.';
  return html`<p class="panel caption">
    ${remark} ${session.assisted ? html`<span class="badge">assisted</span>` : ''}
  </p>`;
}
