import { html } from 'lit';
import type { Shell } from '../contract';
import { MessageDialog } from './message-dialog';

interface Loss {
  /** What is done, such as `Delete`: the button's label, and the start of the heading. */
  readonly verb: string;
  readonly noun: string;
  readonly consequence: string;
  readonly run: () => void;
}

/** Asks before something is lost. Cancel has the focus, so that a hasty Enter loses nothing. */
export function confirmLoss(shell: Shell, { verb, noun, consequence, run }: Loss): void {
  shell.dialogs.open(
    new MessageDialog({
      heading: `${verb} ${noun}?`,
      kind: 'entry',
      body: html`<p class="selectable">${consequence}</p>`,
      actions: [
        { label: verb, run },
        { label: 'Cancel', primary: true },
      ],
    }),
  );
}
