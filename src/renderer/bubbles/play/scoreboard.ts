import { css, html, nothing, type TemplateResult } from 'lit';
import { kindsNewIn, titleOf } from '../../../shared/bubbles/catalogue';
import { isAssisted } from '../../../shared/bubbles/game';
import { KIND_TEXTS } from '../../../shared/bubbles/kinds';
import { secondsLeft, TIME_LIMIT } from '../../../shared/bubbles/outcome';
import type { BubblesSession } from '../../../shared/bubbles/session';
import { formatTime } from '../../../shared/time';
import { type Action, button } from '../../shell/controls';
import { renderArt } from '../art';

export const HURRY_SECONDS = 10;

export const scoreboardStyles = css`
  .figure {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .figure span {
    font-size: 0.85rem;
  }
  .figure strong {
    font-size: 1.3rem;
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
  .bar button:not(.icon) {
    min-height: 2rem;
    margin-right: var(--space-2);
    padding-inline: var(--space-3);
  }
  .tray {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    min-height: max(2.9rem, var(--docked-height));
  }
  .tray .panel {
    justify-content: center;
    max-width: 100%;
    padding: var(--space-1) var(--space-4);
    gap: 0 var(--space-3);
    font-size: 0.9rem;
  }
  .tray button {
    min-height: 2rem;
  }
  .tray bdi {
    overflow: hidden;
    font-weight: bold;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tray .art {
    width: 1.6rem;
    height: 1.6rem;
    margin-right: var(--space-1);
    vertical-align: middle;
  }

  /* In a wide window the panels stand beside the field, which then has the whole height. */
  @media (aspect-ratio > 8 / 5) and (width > 56rem) {
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 78vh minmax(0, 1fr);
      padding-bottom: calc(var(--space-4) + var(--docked-height));
    }
    .stage {
      grid-area: 1 / 1 / 2 / -1;
    }
    .bar,
    .tray {
      z-index: 1;
      align-self: start;
      width: min(100%, 15rem);
      min-height: 0;
    }
    .bar {
      grid-area: 1 / 1;
      justify-self: end;
      gap: var(--space-1);
      padding: var(--space-3) var(--space-2);
    }
    .figure {
      justify-content: space-between;
      width: 100%;
      padding-inline: var(--space-3);
    }
    .figure strong {
      font-size: 1.8rem;
      text-align: right;
    }
    .tray {
      grid-area: 1 / 3;
      justify-items: stretch;
    }
    .tray .panel {
      gap: var(--space-2);
      padding-block: var(--space-3);
      font-size: 1rem;
      text-align: center;
    }
  }
`;

/** The score and the countdown, for the bar. */
export function renderFigures({ points, milliseconds }: BubblesSession): TemplateResult {
  const seconds = secondsLeft(milliseconds);
  return html`<div class="figure score"><span class="soft">Score</span> <strong>${points}</strong></div>
    <div class="figure time ${seconds <= HURRY_SECONDS ? 'hurry' : ''}">
      <span class="soft">Time</span>
      <strong .style=${`--left: ${(100_000 * seconds) / TIME_LIMIT}%`}>${formatTime(1000 * seconds)}</strong>
    </div>`;
}

/** Beneath the field: the level's name, and what is new in it or, after the game, the way on. */
export function renderTray({ game, outcome }: BubblesSession, onward: Action): TemplateResult {
  const { level } = game.deal;
  const [kind, ...moreKinds] = kindsNewIn(level);
  const news =
    kind &&
    (moreKinds.length > 0
      ? html`<p>Pop three or more of a type that touch.</p>`
      : html`<p>${renderArt(kind)} ${KIND_TEXTS[kind].name}: ${KIND_TEXTS[kind].description}</p>`);
  return html`<div class="tray">
    <div class="panel row">
      <bdi>${titleOf(level)}</bdi> ${outcome ? button(onward) : news}
      ${isAssisted(game) ? html`<span class="badge">assisted</span>` : nothing}
    </div>
  </div>`;
}
