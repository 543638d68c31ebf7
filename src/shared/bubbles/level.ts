import { energiesOn, type Field, hangingPart, isSameField } from './field';

export interface Level {
  readonly name: string;
  readonly field: Field;
  /** Where it is in the levels folder. A stored game or score does not remember this. */
  readonly file?: string | undefined;
}

/** One of the player's levels. Two may have the same name, and the same field, but never the same file. */
export interface OwnLevel extends Level {
  readonly file: string;
}

export function isSameLevel(a: Level, b: Level): boolean {
  return a.name === b.name && isSameField(a.field, b.field);
}

/** A typed name as a level keeps it: on one line, with single spaces, and none at the ends. */
export function tidyName(typed: string): string {
  return typed.replace(/[\s\p{Control}\p{Surrogate}]+/gu, ' ').trim();
}

/** A sentence for the player, or undefined if the field can be played. */
export function whyUnplayable(field: Field): string | undefined {
  if (energiesOn(field).length === 0) {
    return 'There is nothing to clear. Add an energy bubble, such as fire or water, that hangs from the ceiling.';
  }
  if (energiesOn(hangingPart(field)).length === 0) {
    return 'Every energy bubble would fall at the start. Join at least one to the ceiling.';
  }
  return undefined;
}
