import { html, nothing, type TemplateResult } from 'lit';
import { describeKind, type Board } from '../../shared/mines/board';
import { describeOrigin } from '../../shared/mines/origin';
import type { MinesSession } from '../../shared/mines/session';
import type { Shell } from '../shell/contract';
import { quietButton } from '../shell/controls';

/** What the panel says of the board that is in play. */
export function renderAbout(shell: Shell, session: MinesSession): TemplateResult {
  const { setup, moment } = session;
  const { origin } = setup;
  const remark = remarkOn(session);
  return html`<h2><bdi>${describeOrigin(origin)}</bdi></h2>
    <p class="caption">
      <span class="soft">${origin.type === 'number' ? describeKind(origin.board) : ''}</span>
      ${moment.assisted ? html`<span class="badge" title=${whyAssisted(session)}>assisted</span>` : nothing}
    </p>
    ${remark && html`<p>${remark}</p>`}
    ${session.touched ? nothing : quietButton(shell.action('difficulty', 'Choose a Board'))}`;
}

export function renderAwaited(board: Board): TemplateResult {
  return html`<h2>Board ${board.number}</h2>
    <p class="caption soft">${describeKind(board)}</p>`;
}

function remarkOn({ state }: MinesSession): string | undefined {
  if (state.outcome) return undefined;
  if (state.shown) return 'Peek shows every cell. No click wins until Restart or another board.';
  if (state.cheated) return 'Cheat: open A2 to win.';
  return state.deal.start !== undefined && state.moves === 0 ? 'Begin at the star.' : undefined;
}

function whyAssisted({ events }: MinesSession): string {
  return events.some(({ kind }) => kind === 'familiar')
    ? 'You have met this board within the last 24 hours.'
    : 'You have had help in this game.';
}
