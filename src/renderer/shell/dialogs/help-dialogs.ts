import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import icon from '../../../../assets/icon.svg';
import {
  commandName,
  COMMANDS,
  keyLabel,
  MENUS,
  withoutMnemonic,
  type CommandId,
} from '../../../shared/commands';
import { MessageDialog } from './message-dialog';
import { ModalDialog } from './modal-dialog';

/** A list of things to do, and the keys that do them. */
export function keyList(entries: readonly (readonly [does: string, ...keys: string[]])[]): TemplateResult {
  return html`<dl>
    ${entries.map(
      ([does, ...keys]) =>
        html`<div>
          <dt>${does}</dt>
          <dd>${keys.map((key) => html` <kbd>${key}</kbd>`)}</dd>
        </div>`,
    )}
  </dl>`;
}

@customElement('how-to-play-dialog')
export class HowToPlayDialog extends ModalDialog {
  static override styles = [
    ModalDialog.styles,
    css`
      :host {
        --width: 44rem;
      }
      h3 {
        margin: var(--space-1) 0 0;
        font-size: 1.05rem;
      }
      ul {
        margin: 0;
        padding-left: var(--space-5);
      }
      .legend {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
        gap: var(--space-2) var(--space-4);
        padding: 0;
      }
      .legend.wide {
        grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
      }
      .legend li {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
        gap: var(--space-1) var(--space-5);
        margin: 0;
      }
      dl div {
        display: flex;
        justify-content: space-between;
        gap: var(--space-2);
      }
      dd {
        margin: 0;
        text-align: right;
      }
    `,
  ];

  protected readonly heading = 'How to Play';
  readonly #rules: TemplateResult;
  readonly #platform: string;

  constructor(rules: TemplateResult, platform: string) {
    super();
    this.#rules = rules;
    this.#platform = platform;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    // The text starts with the focus, so that the arrow keys scroll it.
    this.renderRoot.querySelector<HTMLElement>('.body[tabindex]')?.focus({ focusVisible: false });
  }

  protected renderBody(): TemplateResult {
    const keysOf = (id: CommandId): [string, ...string[]] => [
      commandName(id),
      keyLabel(id, this.#platform),
      ...(COMMANDS[id].alsoKeys ?? []).filter((key) => !key.includes('+')),
    ];
    return html`${this.#rules}
    ${MENUS.map(
      ({ label, groups }) =>
        html`<h3>${withoutMnemonic(label)} menu</h3>
          ${keyList(groups.flat().map(keysOf))}`,
    )}`;
  }

  protected renderActions(): unknown {
    return this.closingButton({ label: 'Close', primary: true });
  }
}

export function aboutDialog(version: string): MessageDialog {
  return new MessageDialog({
    heading: 'About Kaboom',
    body: html`<img src=${icon} alt="" width="88" height="88" />
      <p><strong>Kaboom ${version}</strong></p>
      <p>Minesweeper with 5000 numbered boards, and a coach that explains its logic.</p>
      <p class="soft">Free software under the MIT licence.</p>`,
    actions: [{ label: 'Close', primary: true }],
  });
}
