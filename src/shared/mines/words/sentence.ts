import type { Mention, Sentence } from './explanation';

/** A mention, with the number of cells that verbs must agree with. */
export interface Noun {
  readonly mention: Mention;
  readonly size: number;
}

type Slot = string | number | Noun | Sentence;

/** A template whose mentions stay whole: say`${number} is full.` */
export function say(texts: TemplateStringsArray, ...slots: readonly Slot[]): Sentence {
  return texts.flatMap((text, index) => [text, ...fill(slots[index] ?? '')]).filter((piece) => piece !== '');
}

function fill(slot: Slot): Sentence {
  if (typeof slot !== 'object') return [String(slot)];
  return 'mention' in slot ? [slot.mention] : slot;
}

/** Runs sentences together, each with a capital, and with no two pieces of plain text side by side. */
export function paragraph(sentences: readonly Sentence[]): Sentence {
  const pieces: (string | Mention)[] = [];
  for (const piece of sentences.flatMap((each, index) => [
    ...(index > 0 ? [' '] : []),
    ...capitalise(each),
  ])) {
    const last = pieces.at(-1);
    if (typeof last === 'string' && typeof piece === 'string') pieces[pieces.length - 1] = last + piece;
    else pieces.push(piece);
  }
  return pieces;
}

export function capitalise([first = '', ...rest]: Sentence): Sentence {
  const upper = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  if (typeof first === 'string') return [upper(first), ...rest];
  return [{ ...first, shown: upper(first.shown), named: upper(first.named) }, ...rest];
}
