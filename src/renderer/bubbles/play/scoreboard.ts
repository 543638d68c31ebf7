import { css, html, nothing, type TemplateResult } from 'lit';
import { kindsNewIn, titleOf } from '../../../shared/bubbles/catalogue';
import { isAssisted } from '../../../shared/bubbles/game';
import { KIND_TEXTS } from '../../../shared/bubbles/kinds';
import { secondsLeft, TIME_LIMIT } from '../../../shared/bubbles/outcome';
import type { BubblesSession } from '../../../shared/bubbles/session';
import { formatTime } from '../../../shared/time';
import type { Shell } from '../../shell/contract';
import { type Action, button, iconButton } from '../../shell/controls';
import { renderArt } from '../art';

export const HURRY_SECONDS = 10;

export const scoreboardStyles = css`
  .figure {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .figure span {
    font-size: 0.9em;
  }
  .figure strong {
    font-size: 1.6em;
    line-height: 1.2;
  }
  .score strong {
    min-width: 4ch;
  }
  .time strong {
    background: linear-gradient(to right, currentColor var(--left), var(--panel-edge) 0) bottom / 100% 3px
      no-repeat;
  }
  .hurry strong {
    color: var(--danger);
  }
  .about .art {
    width: 1.6rem;
    height: 1.6rem;
    margin-right: var(--space-1);
    vertical-align: middle;
  }
`;

/** `elsewhere` leads to the gallery, or back to the designer. */
export function renderBar(
  shell: Shell,
  { points, milliseconds }: BubblesSession,
  elsewhere: Action,
): TemplateResult {
  const seconds = secondsLeft(milliseconds);
  return html`<div class="tools">${iconButton('pause', shell.action('pause'))}</div>
    <div class="figures">
      <div class="figure score"><span class="soft">Score</span> <strong>${points}</strong></div>
      <div class="figure time ${seconds <= HURRY_SECONDS ? 'hurry' : ''}">
        <span class="soft">Time</span>
        <strong .style=${`--left: ${(100_000 * seconds) / TIME_LIMIT}%`}
          >${formatTime(1000 * seconds)}</strong
        >
      </div>
    </div>
    <div class="main">
      ${button(elsewhere)} ${iconButton('restart', shell.action('restart', 'Play again'))}
      ${iconButton('menu', shell.action('main-menu', 'Menu'))}
    </div>`;
}

/** The level's name, and what is new in it. */
export function renderAbout({ game, outcome }: BubblesSession): TemplateResult {
  const { level } = game.deal;
  const [kind, ...moreKinds] = kindsNewIn(level);
  const news =
    kind &&
    (moreKinds.length > 0
      ? html`<p>Pop three or more of a type that touch.</p>`
      : html`<p>${renderArt(kind)} ${KIND_TEXTS[kind].name}: ${KIND_TEXTS[kind].description}</p>`);
  return html`<h2><bdi>${titleOf(level)}</bdi></h2>
    ${outcome ? nothing : news}
    ${isAssisted(game) ? html`<p><span class="badge">assisted</span></p>` : nothing}`;
}
