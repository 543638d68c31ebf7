import { html } from 'lit';
import { tidyName } from '../../shared/bubbles/level';
import { cutToLength, quoted } from '../../shared/names';
import { MessageDialog } from '../shell/dialogs/message-dialog';
import { TextDialog } from '../shell/dialogs/text-dialog';
import type { Shell } from '../shell/contract';

const LONGEST_NAME = 40;

interface NameQuestion {
  readonly heading: string;
  readonly value: string;
  readonly isTaken?: (name: string) => boolean;
  readonly accept: (name: string) => void;
}

export function askLevelName(shell: Shell, { heading, value, isTaken, accept }: NameQuestion): void {
  const faultOf = (name: string): string | undefined => {
    if (name === '') return 'Give the level a name.';
    if (cutToLength(name, LONGEST_NAME) !== name) return `Use at most ${LONGEST_NAME} characters.`;
    return isTaken?.(name) ? `You already have a level named ${quoted(name)}.` : undefined;
  };
  shell.dialogs.open(
    new TextDialog({
      heading,
      kind: 'entry',
      label: 'Level name',
      value,
      faultOf: (typed) => faultOf(tidyName(typed)),
      accept: (typed) => accept(tidyName(typed)),
    }),
  );
}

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
