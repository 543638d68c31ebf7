import { html } from 'lit';
import type { MinesSession } from '../../shared/mines/session';
import { efficiency, threeBV, unflaggedBombs } from '../../shared/mines/statistics';
import { formatHundredths, formatTime } from '../../shared/time';
import { countOf } from '../../shared/words';
import type { Ending } from '../shell/dialogs/ending-dialog';
import type { Shell } from '../shell/contract';

export function winEnding(shell: Shell, { state, board, milliseconds, assisted }: MinesSession): Ending {
  const clicks = threeBV(state);
  const pace = milliseconds > 0 ? (clicks / (milliseconds / 1000)).toFixed(2) : '–';
  return {
    body: html`<p>
        Board ${board.number} cleared in <strong>${formatHundredths(milliseconds)}</strong>.
        ${assisted ? html`<span class="badge">assisted</span>` : ''}
      </p>
      <p class="soft" title="3BV is the fewest plain clicks that clear the board.">
        3BV: ${clicks} · 3BV/s: ${pace} · Efficiency: ${Math.round(100 * efficiency(state))}%
      </p>`,
    actions: [shell.action('new-game'), shell.action('restart')],
    win: { score: { game: 'kaboom', milliseconds, assisted, board }, result: 'time' },
  };
}

export async function lossEnding(
  shell: Shell,
  { state, milliseconds }: MinesSession,
  verdict: Promise<string | undefined>,
  takeBack: () => void,
): Promise<Ending> {
  return {
    body: html`<p>
        <strong>You lost.</strong> Time: ${formatTime(milliseconds)}.
        ${countOf(unflaggedBombs(state), 'bomb')} had no flag.
      </p>
      <p>${await verdict}</p>`,
    actions: [
      { label: 'Take Back', run: takeBack },
      { ...shell.action('new-game'), primary: true },
      shell.action('restart'),
    ],
  };
}
