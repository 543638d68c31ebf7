import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { describeKind } from '../../shared/mines/board';
import { chosenOption, type Choice } from '../../shared/presets/choices';
import { ask } from '../shell/bridge';
import { button } from '../shell/controls';
import { warningList, warningListStyles } from '../shell/dialogs/warning-list';
import { ChoicesDialog } from './choices-dialog';

@customElement('preferences-dialog')
export class PreferencesDialog extends ChoicesDialog {
  static override styles = [
    ChoicesDialog.styles,
    warningListStyles,
    css`
      :host {
        --width: 42rem;
      }
      .file {
        flex-wrap: nowrap;
        padding-top: var(--space-3);
        border-top: 1px solid var(--panel-edge);
      }
      .file p {
        flex: 1;
        font-size: 0.87rem;
      }
      .summary {
        flex: 1;
        font-weight: bold;
      }
    `,
  ];

  protected readonly heading = 'Preferences';
  readonly #initial = this.choices;
  @state() private editFailure: string | undefined;

  protected renderBody(): TemplateResult {
    const { categories, path, warnings } = this.preferences;
    return html`${categories.map((category) => this.renderGroup(category))}
      ${warningList(this.editFailure ? [this.editFailure, ...warnings] : warnings)}
      <div class="file row">
        <p class="soft selectable">These options come from ${path}</p>
        ${button({ label: 'Edit File', run: () => void this.#edit() })}
      </div>`;
  }

  protected renderActions(): unknown {
    return html`<p class="summary" role="status">Board: ${describeKind(this.kindFor(this.choices))}</p>
      ${this.closingButton({ label: 'OK', primary: true, run: () => this.apply(this.choices) })}`;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    this.frame?.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.repeat || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      this.close();
    });
  }

  /** What the choices come to, for telling whether anything has changed. */
  #effect(choices: readonly Choice[]): string {
    const options = this.preferences.categories.map((category) => chosenOption(category, choices));
    return JSON.stringify([options, this.kindFor(choices)]);
  }

  async #edit(): Promise<void> {
    this.editFailure = await ask('editPreferences');
  }
}
