import { css, html, type TemplateResult } from 'lit';
import bombArt from '../../../assets/mines/bomb.svg';
import { describeKind } from '../../shared/mines/board';
import type { MinesSession } from '../../shared/mines/session';
import { windowStatus } from '../../shared/mines/status';
import { button } from '../shell/controls';
import type { Shell } from '../shell/contract';
import type { Advice } from './coach-controller';

export const panelStyles = css`
  .counter {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 4.2rem;
    font-size: 1.3rem;
    font-weight: bold;
  }
  .counter img {
    width: 1.9rem;
    height: 1.9rem;
  }
  .status {
    white-space: pre;
  }

  /* This room is kept even when it says little, so that the board does not jump at a hint. */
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

/** What stands above the board: the bombs left, and the status label. */
export function renderFigures({ state, milliseconds }: MinesSession): TemplateResult {
  return html`<div class="counter">
      <img src=${bombArt} alt="Bombs left" title="Bombs left" />${state.bombTotal - state.flags}
    </div>
    <div class="status" .textContent=${windowStatus(state, milliseconds)}></div>`;
}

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
