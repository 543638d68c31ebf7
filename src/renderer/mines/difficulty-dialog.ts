import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { describeKind } from '../../shared/mines/board';
import { knownCategory } from '../../shared/presets/categories';
import { withOption, chosenOption } from '../../shared/presets/choices';
import { buttonList, stepThroughButtons } from '../shell/dialogs/button-list';
import { ChoicesDialog } from './choices-dialog';

@customElement('difficulty-dialog')
export class DifficultyDialog extends ChoicesDialog {
  static override styles = [ChoicesDialog.styles, buttonList];

  protected readonly heading = 'Difficulty';

  protected renderBody(): TemplateResult {
    const { categories } = this.preferences;
    const levels = knownCategory(categories, 'level');
    const current = chosenOption(levels, this.choices) ?? levels.options[0];
    const buttons = levels.options.map((level) => {
      const choices = withOption(categories, this.choices, levels, level);
      return html`<button
        type="button"
        class=${level === current ? 'primary' : ''}
        ?autofocus=${level === current}
        @click=${() => this.apply(choices)}
      >
        <bdi>${level.name}</bdi> <small>${describeKind(this.kindFor(choices))}</small>
      </button>`;
    });
    return html`${this.renderGroup(knownCategory(categories, 'deal'))}
      <div class="list" @keydown=${stepThroughButtons}>${buttons}</div>`;
  }

  protected renderActions(): unknown {
    return this.closingButton({ label: 'Back' });
  }
}
