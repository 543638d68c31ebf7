import { html } from 'lit';
import { fieldAt, type Outcome, secondsLeft } from '../../../shared/bubbles/outcome';
import type { BubblesSession } from '../../../shared/bubbles/session';
import { formatTime } from '../../../shared/time';
import { countOf } from '../../../shared/words';
import type { Action } from '../../shell/controls';
import type { Ending } from '../../shell/dialogs/ending-dialog';
import type { Shell } from '../../shell/contract';
import { leftWords } from '../words';

/** `onward` leads to the next level, or back to the designer. */
export function endingOf(shell: Shell, session: BubblesSession, outcome: Outcome, onward: Action): Ending {
  const score = session.toScore();
  const retry = shell.action('restart', 'Retry');
  if (outcome.result === 'won') {
    return {
      body: html`<p>
          <bdi>${score.level.name}</bdi> cleared in ${formatTime(score.milliseconds)}. Score:
          <strong>${score.points}</strong>. ${score.assisted ? html`<span class="badge">assisted</span>` : ''}
        </p>
        <p class="soft">
          ${score.points - outcome.timeBonus} for bubbles, and ${outcome.timeBonus} for
          ${countOf(secondsLeft(outcome.at), 'second')} left.
        </p>`,
      actions: [onward, retry],
      win: { score, result: `score of ${score.points}` },
    };
  }
  const cause =
    outcome.result === 'out-of-time' ? 'Time ran out.' : 'A bubble was left below the danger line.';
  const left = leftWords(fieldAt(session.game, session.now));
  return {
    body: html`<p><strong>${cause}</strong> Score: ${score.points}, with ${left}.</p>`,
    actions: [{ ...retry, primary: true }, onward],
  };
}
