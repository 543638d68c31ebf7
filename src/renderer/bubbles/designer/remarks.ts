import { html, nothing, type TemplateResult } from 'lit';
import { type Editor, hasUnsavedWork } from '../../../shared/bubbles/editor';
import { type Field, looseCells } from '../../../shared/bubbles/field';
import { whyUnplayable } from '../../../shared/bubbles/level';
import { countOf } from '../../../shared/words';
import { renderArt } from '../art';
import { leftWords } from '../words';
import { TOOL_TEXTS } from './palette';

/** The designer's panel: how the level stands, and what the selected bubble does. */
export function renderRemarks(name: string, editor: Editor): TemplateResult {
  const tool = TOOL_TEXTS[editor.tool];
  return html`<div class="remarks">
    <div class="row">
      <h2><bdi>${name}</bdi></h2>
      ${hasUnsavedWork(editor) ? html`<span class="badge">not saved</span>` : nothing}
    </div>
    <p>${verdictOn(editor.field)}</p>
    <p class="tool soft small">${renderArt(editor.tool)} ${tool.name}: ${tool.description}</p>
  </div>`;
}

function verdictOn(field: Field): string {
  const loose = looseCells(field).length;
  const falling = `${countOf(loose, 'bubble')} with a dashed ring will fall when play starts.`;
  return whyUnplayable(field) ?? (loose > 0 ? falling : `Ready to play, with ${leftWords(field)}.`);
}
