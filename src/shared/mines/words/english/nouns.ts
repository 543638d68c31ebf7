import type { Count } from '../../solver/proof';
import { agree, list, spell } from './grammar';

const MOST_NAMED = 10;
const MOST_NUMBERS_SPELLED_OUT = 3;

/** The two readings of a mention. `shownAgain` is for a second mark that would be shown in the same words. */
export interface Wording {
  readonly shown: string;
  readonly shownAgain?: string;
  readonly named: string;
}

function names(all: readonly string[], type?: Intl.ListFormatType): string {
  return list(all.length <= MOST_NAMED ? all : [...all.slice(0, 2), `${all.length - 2} others`], type);
}

function these(count: number, one: string, several: string): Omit<Wording, 'named'> {
  const noun = agree(count, one, `${spell(count)} ${several}`);
  return {
    shown: `${agree(count, 'this', 'these')} ${noun}`,
    shownAgain: `${agree(count, 'that', 'those')} ${noun}`,
  };
}

function number(value: number, name: string): Wording {
  const face = value === 0 ? 'blank' : String(value);
  return { ...these(1, face, face), named: `the ${face} at ${name}` };
}

const alike = (text: string): Wording => ({ shown: text, named: text });

export const NOUNS = {
  number,
  numbers: (all: readonly { value: number; name: string }[]): Wording => ({
    ...these(all.length, 'number', 'numbers'),
    named:
      all.length <= MOST_NUMBERS_SPELLED_OUT
        ? list(all.map(({ value, name }) => number(value, name).named))
        : `the numbers at ${names(all.map(({ name }) => name))}`,
  }),
  cells: (all: readonly string[]): Wording => ({ ...these(all.length, 'cell', 'cells'), named: names(all) }),
  /** One bomb is in B3 or B4; two are in B3, B4 and B5. */
  group: (all: readonly string[], { bound, bombs }: Count): Wording => ({
    ...these(all.length, 'cell', 'cells'),
    named: names(all, bombs === 1 && bound !== 'at-most' ? 'disjunction' : 'conjunction'),
  }),
  groups: (): Wording => ({ shown: 'these separate groups', named: 'groups that do not overlap' }),
  rival: (name: string): Wording => ({ shown: 'another cell', named: name }),
  itsBombs: (count: number): Wording =>
    alike(count === 2 ? 'both its bombs' : agree(count, 'its bomb', `its ${spell(count)} bombs`)),
  flags: (all: readonly string[]): Wording => ({
    ...these(all.length, 'flag', 'flags'),
    named: `the ${agree(all.length, 'flag', 'flags')} on ${names(all)}`,
  }),
};
