import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { BoardKind } from '../../shared/mines/board';
import { foldName, type Category, type Preferences } from '../../shared/presets/categories';
import { withOption, chosenKind, chosenOption, type Choice } from '../../shared/presets/choices';
import { ModalDialog } from '../shell/dialogs/modal-dialog';

export type ApplyChoices = (choices: Choice[], kind: BoardKind) => void;

/** A dialog in which the player picks among the options of preferences.ini. */
export abstract class ChoicesDialog extends ModalDialog {
  static override styles: CSSResultGroup = [
    ModalDialog.styles,
    css`
      fieldset {
        min-width: 0;
        margin: 0;
        padding: 0;
        border: 0;
      }
      legend {
        margin-bottom: var(--space-1);
        padding: 0;
        font-weight: bold;
        overflow-wrap: anywhere;
      }
      fieldset label {
        display: flex;
        align-items: center;
        gap: var(--space-2);
        padding: var(--space-1) var(--space-3) var(--space-1) var(--space-2);
        overflow-wrap: anywhere;
        border: 1px solid var(--panel-edge);
        border-radius: var(--radius);
        cursor: pointer;
      }
      fieldset label:has(:checked) {
        background: var(--panel-sunken);
        border-color: var(--accent);
      }
      input {
        flex: none;
        margin: 0;
      }
    `,
  ];

  @state() protected choices: Choice[];
  protected readonly preferences: Preferences;
  readonly #apply: ApplyChoices;

  constructor(preferences: Preferences, choices: Choice[], apply: ApplyChoices) {
    super();
    this.preferences = preferences;
    this.choices = choices;
    this.#apply = apply;
  }

  protected kindFor(choices: readonly Choice[]): BoardKind {
    return chosenKind(this.preferences.categories, choices);
  }

  protected apply(choices: Choice[]): void {
    this.#apply(choices, this.kindFor(choices));
  }

  protected renderGroup(category: Category): TemplateResult {
    const chosen = chosenOption(category, this.choices);
    // A click, not a change: picking the size that is already marked also leaves a level for custom.
    const options = category.options.map(
      (option) =>
        html`<label>
          <input
            type="radio"
            name=${foldName(category.name)}
            .checked=${live(option === chosen)}
            @click=${() => (this.choices = withOption(this.preferences.categories, this.choices, category, option))}
          />
          <bdi>${option.name}</bdi>
          ${foldName(option.name) === foldName(option.value) ? '' : html`<bdi class="soft" aria-hidden="true">${option.value}</bdi>`}
        </label>`,
    );
    return html`<fieldset role="radiogroup">
      <legend>${category.name}</legend>
      <div class="row">${options}</div>
    </fieldset>`;
  }
}
