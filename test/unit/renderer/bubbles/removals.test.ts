import { expect, it } from 'vitest';
import { removalsOf } from '../../../../src/renderer/bubbles/play/removals';
import { resolveLanding } from '../../../../src/shared/bubbles/landing';
import { fieldOf, markedCell } from '../../shared/bubbles/pictures';

function removalsAt(picture: string) {
  return removalsOf({
    landsAt: 1000,
    landing: resolveLanding(fieldOf(picture), markedCell(picture), 'fire'),
  });
}

it('shows the sets one after another, each with its points and how they are made up', () => {
  expect(removalsAt('$ + F F')).toMatchObject([
    { at: 1000, popUp: { points: 15, remark: '10 × 1.5' } },
    { at: 1120, popUp: { points: 150, remark: '30 × 5' } },
  ]);
});

it('keeps the pop-ups of neighbouring sets apart', () => {
  const [upper, lower] = removalsAt('$ + F F').map(({ popUp }) => popUp.place.y);
  expect(lower - upper).toBeGreaterThan(1.3);
});

it('thins out the splashes and flourishes of a huge chain', () => {
  const removals = removalsAt(['@@@@@@@@@@@@', '@@@@@@@@@@@', '@@@@@@@@@@@@', '@@@@@@@@@@@', '+'].join('\n'));
  expect(removals).toHaveLength(46);
  expect(removals[0].splashing.size).toBe(24);
  expect(removals.filter(({ hasFlourish }) => hasFlourish)).toHaveLength(10);
});

it('hurries through a long chain, and shows only its total', () => {
  const removals = removalsAt('+ @ @ @ @ @ @ @ @ @ @ @');
  expect(removals.at(-1)?.at).toBeLessThan(1750);
  expect(removals.flatMap(({ popUp }) => popUp ?? [])).toMatchObject([
    { points: 180, remark: 'chain of 10' },
  ]);
});
