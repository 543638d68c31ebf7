import type { Count } from '../../solver/proof';
import type { Sentence } from '../explanation';
import { say, type Noun } from '../sentence';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

// Made on first use, since making them takes longer than a hint.
const lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
let plurals: Intl.PluralRules | undefined;

function listFormat(type: Intl.ListFormatType): Intl.ListFormat {
  return (lists[type] ??= new Intl.ListFormat('en-GB', { type }));
}

export function list(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return listFormat(type).format(items);
}

/** A list of phrases that may hold mentions. */
export function listOf(phrases: readonly Sentence[]): Sentence {
  return listFormat('conjunction')
    .formatToParts(phrases.map((_, index) => String(index)))
    .flatMap(({ type, value }) => (type === 'element' ? (phrases[Number(value)] ?? []) : value));
}

/** The form that agrees with a count, or with the cells of a noun. */
export function agree<Form>(subject: number | Noun, one: Form, several: Form): Form {
  plurals ??= new Intl.PluralRules('en-GB');
  return plurals.select(typeof subject === 'number' ? subject : subject.size) === 'one' ? one : several;
}

/** Small counts are spelled, so that figures stand for the numbers on the board. */
export function spell(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** `one bomb`, `two more bombs`. */
export function bombs(count: number, more = false): string {
  return `${spell(count)} ${more ? 'more ' : ''}${agree(count, 'bomb', 'bombs')}`;
}

/** `one`, `at least one`, `at most one`. */
export function amount({ bound, bombs: count }: Count): string {
  return `${{ exactly: '', 'at-least': 'at least ', 'at-most': 'at most ' }[bound]}${spell(count)}`;
}

/** `D4 is safe`, `D5 and D6 are bombs`. */
export function are(cells: Noun, isBomb: boolean): Sentence {
  return say`${cells} ${isBomb ? agree(cells, 'is a bomb', 'are bombs') : agree(cells, 'is safe', 'are safe')}`;
}
