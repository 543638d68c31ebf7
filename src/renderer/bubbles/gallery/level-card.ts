import { html, nothing, type TemplateResult } from 'lit';
import { asBuiltIn, titleOf } from '../../../shared/bubbles/catalogue';
import type { Level } from '../../../shared/bubbles/level';
import type { BubblesScore } from '../../../shared/bubbles/schemas';
import type { Stars } from '../../../shared/bubbles/stars';
import type { Action } from '../../shell/controls';
import { starRow } from '../star-row';
import './level-thumbnail';

export interface LevelCard {
  readonly level: Level;
  readonly isCurrent: boolean;
  /** Another level has the same name, so the file has to tell them apart. */
  readonly hasNamesake: boolean;
  readonly stars: Stars;
  readonly best: BubblesScore | undefined;
  /** Why it cannot be played. */
  readonly obstacle: string | undefined;
  /** Undefined if it cannot be chosen. */
  readonly choose: (() => void) | undefined;
  readonly tools: readonly Action[];
}

export function renderLevelCard(card: LevelCard): TemplateResult {
  const { level, hasNamesake, choose } = card;
  const fullName = hasNamesake ? `${level.name} (${level.file})` : level.name;
  const renderTool = ({ label, run }: Action): TemplateResult =>
    html`<button type="button" aria-label=${`${label} ${fullName}`} @click=${run}>${label}</button>`;
  return html`<li>
    <button type="button" class="level" ?autofocus=${card.isCurrent} ?disabled=${!choose} @click=${choose}>
      <level-thumbnail .field=${level.field}></level-thumbnail>
      <span class="words">
        <span class="name">
          <bdi title=${fullName}>${titleOf(level)}</bdi>
          ${asBuiltIn(level) ? starRow(card.stars) : nothing}
        </span>
        ${hasNamesake ? html`<small class="soft"><bdi>${level.file}</bdi></small>` : nothing}
        <small class="soft">${card.obstacle ?? recordOf(card)}</small>
      </span>
    </button>
    <div class="tools row">${card.tools.map(renderTool)}</div>
  </li>`;
}

function recordOf({ best, stars }: LevelCard): TemplateResult | string {
  if (!best) return stars > 0 ? 'Won, not recorded' : 'No score yet';
  const mark = best.assisted ? ', assisted' : '';
  return html`Best: <strong>${best.points}</strong> by <bdi>${best.name}</bdi>${mark}`;
}
