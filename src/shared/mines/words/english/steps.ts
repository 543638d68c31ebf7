import type { Count, Quota } from '../../solver/proof';
import type { Sentence } from '../explanation';
import { say, type Noun } from '../sentence';
import { agree, amount, are, bombs, listOf, spell } from './grammar';

/** What a quota still needs: `two more bombs`. */
function need({ needs, knownBombs }: Quota): string {
  return bombs(needs, knownBombs.length > 0);
}

/** `the other`, `the other two`. */
function theOther(cells: Noun): string {
  return agree(cells, 'the other', `the other ${spell(cells.size)}`);
}

/** A group that an earlier step left. */
export interface Carried {
  readonly cells: Noun;
  readonly count: Count;
}

/** The start of a sentence about a number's groups. It recalls those that earlier steps left. */
export interface Subject {
  readonly number: Noun;
  readonly quota: Quota;
  readonly carried: readonly Carried[];
  /** Other groups have just been told. */
  readonly also: boolean;
}

function subject({ number, quota, carried, also }: Subject): Sentence {
  if (carried.length === 0) return say`${number} needs ${need(quota)}`;
  const gains = listOf(carried.map(({ cells, count }) => say`${amount(count)} from ${cells}`));
  if (also) return say`${number} touches them too. It needs ${need(quota)}, and also gets ${gains}`;
  return say`${number} needs ${need(quota)} and gets ${gains}`;
}

/** The sentences of one number, of groups and of rows. */
export const STEPS = {
  blank: (number: Noun, safe: Noun) => say`${number} touches no bombs, so ${are(safe, false)}.`,
  full: (number: Noun, itsBombs: Noun, safe: Noun) =>
    say`${number} already has ${itsBombs}, so ${are(safe, false)}.`,
  lastCells: (number: Noun, quota: Quota, cells: Noun) =>
    say`${number} needs ${need(quota)}, and only ${cells} can hold ${agree(cells, 'it', 'them')}.`,
  manyLastCells: (numbers: Noun, cells: Noun) =>
    say`${numbers} have no cells to spare, so ${are(cells, true)}.`,

  holds: (number: Noun, quota: Quota, cells: Noun) => say`${number} needs ${need(quota)} in ${cells}.`,
  allows: (number: Noun, quota: Quota, cells: Noun) => say`${number} allows only ${need(quota)} in ${cells}.`,
  overflows: (number: Noun, outside: Noun, count: number, cells: Noun) =>
    say`even if ${are(outside, true)}, ${number} needs ${spell(count)} more in ${cells}.`,

  filled: (about: Subject, safe: Noun) =>
    about.carried.length > 0
      ? say`${subject(about)}, so ${are(safe, false)}.`
      : say`${about.number} touches them too and needs no more, so ${are(safe, false)}.`,
  short: (about: Subject, cells: Noun) => say`${subject(about)}, so ${theOther(cells)} must be in ${cells}.`,
  leaves: (about: Subject, { count, cells }: Carried) =>
    say`${subject(about)}, which leaves ${amount(count)} for ${cells}.`,

  rowEnd: (two: Noun, quota: Quota, one: Noun, bomb: Noun) =>
    say`${two} needs ${need(quota)} but can share only one with ${one}, so ${are(bomb, true)}.`,
  rowOtherEnd: (bomb: Noun) => say`the other end works the same way, so ${bomb} is one too.`,
  rowFilled: (safe: Noun) => say`that fills the numbers, so ${are(safe, false)}.`,

  earlier: (found: readonly { cells: Noun; isBomb: boolean }[]) =>
    say`the numbers already show that ${listOf(found.map(({ cells, isBomb }) => are(cells, isBomb)))}.`,
};

/** The sentences of the bomb count. */
export const COUNTING = {
  noneLeft: (safe: Noun) => say`every bomb is accounted for, so ${are(safe, false)}.`,
  justRoom: (total: Quota, cells: Noun) =>
    say`${left(total)}, and only ${cells} can hold ${agree(cells, 'it', 'them')}.`,
  left: (total: Quota) => say`${left(total)}.`,
  groups: (numbers: Noun, count: Count, groups: Noun, { needs }: Quota) =>
    count.bound === 'at-most'
      ? say`${numbers} allow only ${spell(count.bombs)} of them, in ${groups}.`
      : say`${numbers} need ${count.bombs === needs ? all(needs) : amount(count)} of them, in ${groups}.`,
  carried: (carried: readonly Carried[], also: boolean) =>
    say`${listOf(carried.map((group) => whereTheyAre(group, also)))}.`,
  filled: (safe: Noun) => say`that leaves none, so ${are(safe, false)}.`,
  short: (cells: Noun) => say`${theOther(cells)} must be in ${cells}.`,
  leaves: ({ count, cells }: Carried) => say`that leaves ${amount(count)} for ${cells}.`,
};

function whereTheyAre({ cells, count }: Carried, more: boolean): Sentence {
  return say`${amount(count)} ${more ? 'more ' : ''}${agree(count.bombs, 'is', 'are')} in ${cells}`;
}

function all(count: number): string {
  return count === 2 ? 'both' : `all ${spell(count)}`;
}

function left({ needs, knownBombs }: Quota): string {
  if (knownBombs.length === 0) return `the board has ${bombs(needs)}`;
  return `${bombs(needs)} ${agree(needs, 'is', 'are')} left`;
}

/** The sentences of supposing the opposite. */
export const SUPPOSING = {
  suppose: (cell: Noun, isBomb: boolean) => say`suppose that ${cell} were ${isBomb ? 'a bomb' : 'safe'}.`,
  full: (number: Noun, safe: Noun) => say`then ${number} would be full, and ${safe} safe.`,
  rulesOut: (numbers: Noun, safe: Noun) => say`then ${numbers} would make ${safe} safe.`,
  needs: (numbers: Noun, cells: Noun) =>
    say`then ${numbers} would need ${agree(cells, 'a bomb', 'bombs')} in ${cells}.`,
  tooMany: (number: Noun) => say`then ${number} would have too many bombs.`,
  tooFew: (number: Noun) => say`then ${number} could not get enough bombs.`,
  overTotal: () => say`that would take more bombs than are left.`,
  needTooMany: (numbers: Noun, needed: number, groups: Noun, { needs }: Quota) =>
    say`then ${numbers} would need ${bombs(needed, true)} in ${groups}, with ${needs > 0 ? `only ${spell(needs)}` : 'none'} left.`,
  noRoom: (room: number, { needs }: Quota) =>
    say`then ${bombs(needs)} would be left, with ${room > 0 ? `room for only ${spell(room)}` : 'nowhere to go'}.`,
  roomInGroups: (numbers: Noun, allowed: number, groups: Noun) =>
    say`then ${numbers} would allow only ${bombs(allowed, true)} in ${groups}.`,
  noRoomOutside: (room: number, { needs }: Quota) =>
    say`${room > 0 ? `with room for ${spell(room)} elsewhere, ` : ''}that is short of the ${spell(needs)} left.`,
  so: (cell: Noun, isBomb: boolean) => say`so ${are(cell, isBomb)}.`,
  noWay: (numbers: Noun, cell: Noun, isBomb: boolean) =>
    say`there is no way to satisfy ${numbers} ${isBomb ? 'without' : 'with'} a bomb in ${cell}.`,
};
