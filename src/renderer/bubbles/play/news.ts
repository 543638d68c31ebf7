import type { BubblesSession, News } from '../../../shared/bubbles/session';
import type { Shell } from '../../shell/contract';
import { WIN_SOUND } from '../../shell/speaker';
import { landingWords, RESULT_WORDS } from '../words';
import { HURRY_SECONDS } from './scoreboard';
import { HURRY_SOUND, landingSound, LOSS_SOUND } from './sounds';

/** The only readings of the countdown that are spoken. */
const SPOKEN_SECONDS = [60, 30, HURRY_SECONDS];

/** Lets the player hear what has happened, as a sound and through a screen reader. */
export function tell(shell: Shell, news: News, { game, points }: BubblesSession): void {
  switch (news.type) {
    case 'second':
      if (news.left <= HURRY_SECONDS) shell.play(HURRY_SOUND);
      if (SPOKEN_SECONDS.includes(news.left)) shell.announce(`${news.left} seconds left.`);
      return;
    case 'landed':
      shell.play(landingSound(news.shot.landing));
      return shell.announce(landingWords(news.shot, game));
    case 'ended':
      shell.play(news.outcome.result === 'won' ? WIN_SOUND : LOSS_SOUND);
      return shell.announce(`${RESULT_WORDS[news.outcome.result]} Score: ${points}.`);
  }
}
