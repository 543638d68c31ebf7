import { expect, it } from 'vitest';
import { BUILT_IN_LEVELS } from '../../../../src/shared/bubbles/built-in-levels';
import { firstNotWon, kindsNewIn, levelAfter, titleOf } from '../../../../src/shared/bubbles/catalogue';
import { fieldOf } from './pictures';

const [first, second, third] = BUILT_IN_LEVELS;
const own = { name: 'Bunting', field: fieldOf('F') };
const unplayable = { name: 'Walls', field: fieldOf('#') };

it('opens on the first level not yet won, and on the first when all are', () => {
  expect(firstNotWon([first.id, third.id])).toBe(second);
  expect(firstNotWon(BUILT_IN_LEVELS.map(({ id }) => id))).toBe(first);
});

it('leads through the built-in levels, the playable own ones, and back', () => {
  const next = (level) => levelAfter(level, [unplayable, own]);
  expect([first, BUILT_IN_LEVELS.at(-1), own].map(next)).toEqual([second, own, first]);
});

it('does not take an own level for the built-in one of the same name', () => {
  expect([first, own].map(titleOf)).toEqual(['1. Bunting', 'Bunting']);
  expect([first, second, own].map(kindsNewIn)).toEqual([['fire', 'water', 'grass'], ['ground'], []]);
});
