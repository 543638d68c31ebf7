import { html } from 'lit';
import type { Shell } from '../../shell/contract';
import { MessageDialog } from '../../shell/dialogs/message-dialog';

/** Says why `name` did not open. Whatever is in play stays. */
export function showRefusal(shell: Shell, name: string, reason: string): void {
  shell.dialogs.open(
    new MessageDialog({
      heading: 'Cannot Open',
      body: html`<p class="selectable"><strong><bdi>${name}</bdi></strong></p>
        <p class="selectable">${reason}</p>`,
      actions: [{ label: 'OK', primary: true }],
    }),
  );
}
