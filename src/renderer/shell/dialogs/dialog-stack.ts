import type { DialogKind, ModalDialog } from './modal-dialog';

/** The open dialogs. */
export class DialogStack {
  readonly #onChange: () => void;
  #open: readonly ModalDialog[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Whether any dialog is open, or one of this kind. */
  has(kind?: DialogKind): boolean {
    return this.#open.some((dialog) => kind === undefined || dialog.kind === kind);
  }

  open(dialog: ModalDialog): void {
    // A command that is given twice, while its dialog waits for a file, still opens only one.
    if (dialog.kind === 'plain') this.close('plain');
    this.#open = [...this.#open, dialog];
    dialog.addEventListener('closed', () => {
      this.#open = this.#open.filter((other) => other !== dialog);
      this.#onChange();
    });
    document.body.append(dialog);
    this.#onChange();
  }

  close(...kinds: DialogKind[]): void {
    for (const dialog of this.#open.toReversed()) if (kinds.includes(dialog.kind)) dialog.close();
  }
}
