import type { Budget } from '../budget';
import { BOMB, type Column } from './layouts';

const BITS = 32;
const ALL = -1;
/** Each column has a word for each number, and then one for any number. */
const ANY = BOMB;
const WORDS_PER_COLUMN = ANY + 1;

/**
 * Sorts layouts into families of twins. Twins show the same number in every cell that is safe in both, so
 * only a bomb tells them apart, and no way of playing wins more than one of a family.
 */
export function findFamilies(columns: readonly Column[], count: number, budget: Budget): number[][] {
  const families: number[][] = [];
  // A page covers 32 families. Each has a bit in the word of every number that one of its layouts shows.
  const pages: Int32Array[] = [];
  for (let layout = 0; layout < count; layout++) {
    const numbers: number[] = [];
    const cells: number[] = [];
    // The last columns vary most between layouts that were listed together, so they rule out the soonest.
    for (let index = columns.length - 1; index >= 0; index--) {
      const number = columns[index]?.shows[layout] ?? BOMB;
      if (number === BOMB) continue;
      numbers.push(index * WORDS_PER_COLUMN + number);
      cells.push(index * WORDS_PER_COLUMN + ANY);
    }
    const family = firstToAgree(pages, numbers, cells, budget);
    (families[family] ??= []).push(layout);
    const page = (pages[Math.floor(family / BITS)] ??= new Int32Array(columns.length * WORDS_PER_COLUMN));
    const bit = 1 << (family % BITS);
    for (const word of numbers) page[word] = (page[word] ?? 0) | bit;
    for (const word of cells) page[word] = (page[word] ?? 0) | bit;
  }
  return families;
}

/** The first family that shows no other numbers in these cells. It is a new one if need be. */
function firstToAgree(pages: Int32Array[], numbers: number[], cells: number[], budget: Budget): number {
  let family = 0;
  let steps = 3 * cells.length;
  for (const page of pages) {
    let clashing = 0;
    let index = 0;
    for (; index < cells.length && clashing !== ALL; index++) {
      clashing |= (page[cells[index] ?? 0] ?? 0) ^ (page[numbers[index] ?? 0] ?? 0);
    }
    steps += index;
    if (clashing !== ALL) {
      for (; clashing & 1; clashing >>>= 1) family++;
      break;
    }
    family += BITS;
  }
  budget.spend(steps);
  return family;
}
