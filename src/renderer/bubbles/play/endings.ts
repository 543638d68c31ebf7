import { html } from 'lit';
import { isAssisted } from '../../../shared/bubbles/game';
import { fieldAt, finalOutcome, secondsLeft } from '../../../shared/bubbles/outcome';
import type { BubblesSession } from '../../../shared/bubbles/session';
import { formatTime } from '../../../shared/time';
import { countOf } from '../../../shared/words';
import type { Shell } from '../../shell/contract';
import type { Action } from '../../shell/controls';
import type { Ending } from '../../shell/life/ending';
import { leftWords } from '../words';

/** `onward` leads to the next level, or back to the designer. */
export function bubblesEnding(shell: Shell, { game, now, points }: BubblesSession, onward: Action): Ending {
  const { result, at, timeBonus } = finalOutcome(game);
  const retry = shell.action('restart', 'Retry');
  if (result === 'won') {
    return {
      isWon: true,
      body: html`<p>
          <bdi>${game.deal.level.name}</bdi> cleared in ${formatTime(at)}. Score:
          <strong class="result">${points}</strong>.
          ${isAssisted(game) ? html`<span class="badge">assisted</span>` : ''}
        </p>
        <p class="soft small">
          ${points - timeBonus} for bubbles, and ${timeBonus} for ${countOf(secondsLeft(at), 'second')} left.
        </p>`,
      actions: [{ ...onward, primary: true }, retry],
    };
  }
  const cause = result === 'out-of-time' ? 'Time ran out.' : 'A bubble was left below the danger line.';
  return {
    isWon: false,
    body: html`<p><strong>${cause}</strong> Score: ${points}, with ${leftWords(fieldAt(game, now))}.</p>`,
    actions: [{ ...retry, primary: true }, onward],
  };
}
