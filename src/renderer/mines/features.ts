import type { CommandId } from '../../shared/commands';
import type { MinesHost } from './host';
import { reviewLatest } from './review/open-review';

/** The commands whose code is not needed to play, and so loads when they are first given. */
export const FEATURES: Partial<Record<CommandId, (host: MinesHost) => Promise<void>>> = {
  lessons: async (host) => (await import('./learn/lessons-dialog')).openLessons(host),
  drills: async (host) => (await import('./learn/drills-dialog')).openDrills(host),
  statistics: async (host) => (await import('./statistics/open-statistics')).openStatistics(host),
  review: reviewLatest,
};
