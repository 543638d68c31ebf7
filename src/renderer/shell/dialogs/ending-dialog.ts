import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Score } from '../../../shared/games';
import { cleanName, MAX_NAME_LENGTH } from '../../../shared/names';
import type { Shell } from '../contract';
import { afterPaint, delay } from '../timing';
import { MessageDialog } from './message-dialog';
import type { DialogAction } from './modal-dialog';
import { TextDialog } from './text-dialog';

/** Long enough to see what happened, and for a double click or a second key press to pass. */
const BREATH_MILLISECONDS = 400;

type Unsigned<S> = S extends Score ? Omit<S, 'name' | 'date'> : never;

export interface Ending {
  readonly body: TemplateResult;
  /** The game's own ways on. Main Menu is added to them. */
  readonly actions: readonly DialogAction[];
  /** Given for a win: the entry to record, and its result in words, such as `time of 0:07.25`. */
  readonly win?: { readonly score: Unsigned<Score>; readonly result: string };
}

/** Resolves when the end of the game has been painted and seen, and its dialog may open. */
export async function endingSeen(): Promise<void> {
  await afterPaint();
  await delay(BREATH_MILLISECONDS);
}

/** Game Won or Game Over. It docks at the bottom, and the game makes room for it through `--docked-height`. */
@customElement('ending-dialog')
export class EndingDialog extends MessageDialog {
  static override styles = [
    MessageDialog.styles,
    css`
      .body {
        gap: var(--space-1);
        padding-block: var(--space-1);
      }
      .question {
        margin-right: auto;
      }
      .question button {
        min-width: 4rem;
      }
    `,
  ];

  protected override readonly hasCloseButton = true;
  readonly #shell: Shell;
  readonly #win: Ending['win'];
  readonly #dock = new ResizeObserver(() => setDockedHeight(this.frame?.offsetHeight ?? 0));

  constructor(shell: Shell, { body, actions, win }: Ending) {
    super({
      heading: win ? 'Game Won' : 'Game Over',
      kind: 'ending',
      body: html`${body}${win && html`<p>Record your ${win.result} in the Hall of Fame?</p>`}`,
      actions: [...actions, shell.action('main-menu')],
    });
    this.#shell = shell;
    this.#win = win;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    if (this.frame) this.#dock.observe(this.frame);
  }

  protected override closed(): void {
    this.#dock.disconnect();
    setDockedHeight(0);
  }

  protected override renderActions(): unknown {
    const win = this.#win;
    const question =
      win &&
      html`<div class="question row">
        ${this.closingButton({ label: 'Yes', primary: true, run: () => this.#askName(win) })}
        ${this.closingButton({ label: 'No' })}
      </div>`;
    return [question, super.renderActions()];
  }

  #askName({ score, result }: NonNullable<Ending['win']>): void {
    const shell = this.#shell;
    const dialog = new TextDialog({
      heading: 'Name Entry',
      kind: 'entry',
      intro: `Your ${result} will be entered into the Hall of Fame.`,
      label: `Your name (up to ${MAX_NAME_LENGTH} characters)`,
      value: shell.settings.lastName,
      accept: (name) =>
        void shell.record({ ...score, name: cleanName(name), date: new Date().toISOString() }),
    });
    shell.dialogs.open(dialog);
  }
}

function setDockedHeight(pixels: number): void {
  document.documentElement.style.setProperty('--docked-height', `${pixels}px`);
}
