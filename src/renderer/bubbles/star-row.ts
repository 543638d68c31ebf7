import { css, html, type TemplateResult } from 'lit';
import { MOST_STARS, type Stars } from '../../shared/bubbles/stars';

export const starRowStyles = css`
  .stars {
    color: var(--text-soft);
    font-weight: normal;
    line-height: 1;
    white-space: nowrap;
  }
  .stars .earned {
    color: var(--warning);
  }
`;

export function starRow(stars: Stars): TemplateResult {
  const earned = html`<span class="earned">${'★'.repeat(stars)}</span>`;
  const label = `${stars} of ${MOST_STARS} stars`;
  return html`<span class="stars" role="img" aria-label=${label}
    >${earned}${'☆'.repeat(MOST_STARS - stars)}</span
  >`;
}
