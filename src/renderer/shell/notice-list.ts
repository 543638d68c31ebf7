import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, controls, iconButton, type Action } from './controls';

export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  readonly topic: string;
  readonly text: string;
  readonly tone?: 'news' | 'warning';
  readonly action?: Action;
  readonly onDismiss?: () => void;
}

/** Messages that stand above the game until they are dismissed, and never block play. */
@customElement('notice-list')
export class NoticeList extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: block;
        max-height: 40vh;
        overflow-y: auto;
      }
      .notice {
        display: flex;
        align-items: center;
        gap: var(--space-2);
        max-width: 60rem;
        margin: var(--space-2) auto 0;
        padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
        border-left: 6px solid var(--accent);
        border-radius: var(--radius);
        box-shadow: none;
      }
      .warning {
        border-left-color: var(--warning);
      }
      p {
        flex: 1;
        font-size: 0.93rem;
      }
      button {
        flex: none;
      }
    `,
  ];

  @state() private notices: readonly Notice[] = [];

  show(notice: Notice): void {
    this.withdraw(notice.topic);
    this.notices = [...this.notices, notice];
  }

  withdraw(topic: string): void {
    if (this.notices.some((notice) => notice.topic === topic)) {
      this.notices = this.notices.filter((notice) => notice.topic !== topic);
    }
  }

  override render(): TemplateResult {
    return html`<div aria-live="polite">
      ${repeat(
        this.notices,
        ({ topic }) => topic,
        (notice) => this.#renderNotice(notice),
      )}
    </div>`;
  }

  #renderNotice({ topic, text, tone = 'warning', action, onDismiss }: Notice): TemplateResult {
    const dismiss = (): void => {
      this.withdraw(topic);
      onDismiss?.();
    };
    return html`<div class="notice panel ${tone}">
      <p class="selectable">${text}</p>
      ${action && button(action)} ${iconButton('close', { label: 'Dismiss', run: dismiss })}
    </div>`;
  }
}
