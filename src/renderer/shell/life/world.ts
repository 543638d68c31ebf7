import type { World } from '../../../shared/record';

export const WORLD: World = {
  now: () => performance.now(),
  date: () => new Date(),
  newId: () => crypto.randomUUID(),
};
