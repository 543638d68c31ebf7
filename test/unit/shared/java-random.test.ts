import { expect, it } from 'vitest';
import { JavaRandom } from '../../../src/shared/java-random';

// Printed by OpenJDK 17 for `new Random(7).nextInt(bound)`.
it.each([
  ['a power of two', 8, [5, 5, 5, 0, 2, 3]],
  ['any other bound', 10, [6, 4, 5, 4, 0, 4]],
  [
    'a bound that rejects half the draws',
    2 ** 30 + 1,
    [20678044, 747989380, 1053566254, 755731200, 259278708, 542588911],
  ],
])('draws as Java does for %s', (_, bound, draws) => {
  const random = new JavaRandom(7);
  expect(draws.map(() => random.nextInt(bound))).toEqual(draws);
});
