import { tidyName } from '../../shared/bubbles/level';
import { cutToLength, quoted } from '../../shared/names';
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
