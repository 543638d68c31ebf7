import { BUILT_IN_LEVELS, type BuiltInLevel } from './built-in-levels';
import { type Kind, KINDS } from './kinds';
import { isSameLevel, type Level, whyUnplayable } from './level';

export const FIRST_LEVEL = firstOf(BUILT_IN_LEVELS);

/** The built-in level that this is, whether it comes from the gallery, a score or a saved game. */
export function asBuiltIn(level: Level): BuiltInLevel | undefined {
  return BUILT_IN_LEVELS.find((builtIn) => isSameLevel(builtIn, level));
}

/** The name, after its number if the level is built in. */
export function titleOf(level: Level): string {
  const builtIn = asBuiltIn(level);
  return builtIn ? `${BUILT_IN_LEVELS.indexOf(builtIn) + 1}. ${level.name}` : level.name;
}

/** Once all are won, it starts again from the first. */
export function firstNotWon(won: readonly string[]): Level {
  return BUILT_IN_LEVELS.find(({ id }) => !won.includes(id)) ?? FIRST_LEVEL;
}

/** The built-in levels lead on to the player's own, and those back to the first. */
export function levelAfter(current: Level, own: readonly Level[]): Level {
  const levels = [...BUILT_IN_LEVELS, ...own.filter(({ field }) => !whyUnplayable(field))];
  const place = levels.findIndex((level) => isSameLevel(level, current));
  return levels[place + 1] ?? FIRST_LEVEL;
}

/** The kinds that a built-in level is the first to hold. */
export function kindsNewIn(level: Level): Kind[] {
  const builtIn = asBuiltIn(level);
  const debutOf = (kind: Kind): Level | undefined =>
    BUILT_IN_LEVELS.find(({ field }) => field.includes(kind));
  return builtIn ? KINDS.filter((kind) => debutOf(kind) === builtIn) : [];
}

function firstOf([first]: readonly Level[]): Level {
  if (!first) throw new Error('There are no built-in levels.');
  return first;
}
