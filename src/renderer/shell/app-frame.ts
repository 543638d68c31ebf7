import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { controls } from './controls';
import { NoticeList } from './notice-list';

/** The window's layout: notices, the game in front, and the live region that screen readers follow. */
@customElement('app-frame')
export class AppFrame extends LitElement {
  static override styles = [
    controls,
    css`
      main {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        height: 100vh;
        padding: 0 var(--space-3);
      }
    `,
  ];

  readonly notices = new NoticeList();
  @property({ attribute: false }) screen: HTMLElement | undefined;
  @state() private announcement = { text: '' };

  announce(text: string): void {
    this.announcement = { text };
  }

  override render(): TemplateResult {
    // A new element each time, so that the same words twice in a row are read out twice.
    const spoken = keyed(this.announcement, html`<span>${this.announcement.text}</span>`);
    return html`<main>
      <h1 class="unseen">Kaboom</h1>
      ${this.notices} ${this.screen}
      <div class="unseen" role="status">${spoken}</div>
    </main>`;
  }
}
