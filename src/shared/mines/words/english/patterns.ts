import type { Pattern, PatternId } from '../../solver/patterns';
import type { Sentence } from '../explanation';
import { say, type Noun } from '../sentence';
import { agree } from './grammar';

export const PATTERN_NAMES: Readonly<Record<PatternId, string>> = {
  'full-number': 'full number',
  'last-cells': 'last cells',
  '1-1': '1-1',
  '1-2': '1-2',
  '1-2-1': '1-2-1',
  '1-2-2-1': '1-2-2-1',
  overlap: 'overlap',
  chain: 'chain',
  'bomb-count': 'bomb count',
  'fifty-fifty': '50/50',
};

const faces = ({ numbers }: Pattern): string => numbers.map(({ value }) => value).join('-');

/** `1-2-1`, or `2-3-2 reduces to 1-2-1`. */
export function describePattern(pattern: Pattern): string {
  const name = PATTERN_NAMES[pattern.id];
  return pattern.reduced ? `${faces(pattern)} reduces to ${name}` : name;
}

/** Where to look and what for. None of these gives the answer. */
export const NUDGES = {
  wrongFlag: () => say`one of your flags is wrong.`,
  count: () => say`look at the bomb count, and at where the bombs that are left could be.`,
  look(numbers: Noun, pattern: Pattern): Sentence {
    switch (pattern.id) {
      case 'full-number':
        return say`look at ${numbers}: it is a full number.`;
      case 'last-cells':
        return say`look at ${numbers}: it is down to its last cells.`;
      case 'overlap':
        return say`look at ${numbers}, and at the overlap of their cells.`;
      case 'chain':
        return say`look at ${numbers}: they form a chain.`;
      case 'bomb-count':
        return say`compare the bomb count with what ${numbers} ${agree(numbers, 'needs', 'need')}.`;
      default:
        return pattern.reduced
          ? say`look at ${numbers}: take off the known bombs, and ${faces(pattern)} reduces to ${PATTERN_NAMES[pattern.id]}.`
          : say`look at ${numbers}: they form a ${PATTERN_NAMES[pattern.id]}.`;
    }
  },
};
