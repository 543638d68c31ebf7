import type { CommandId } from '../../shared/commands';
import type { MinesHost } from './host';
import { reviewLatest } from './review/open-review';

/** The commands whose code is not needed to play, and so loads when they are first given. */
export const FEATURES: Partial<Record<CommandId, (host: MinesHost) => Promise<void>>> = {
  lessons: async (host) => (await import('./learn/lessons-dialog')).openLessons(host),
  drills: async (host) => (await import('./learn/drills-dialog')).openDrills(host),
  statistics: async (host) => (await import('./statistics/open-statistics')).openStatistics(host),
  daily: async (host) => (await import('./exchange/play-daily')).playDaily(host),
  'copy-board': async (host) => (await import('./exchange/copy-board')).copyBoard(host),
  'open-file': async (host) => (await import('./exchange/open-files')).chooseFiles(host),
  export: async (host) => (await import('./exchange/export-dialog')).exportGame(host),
  review: reviewLatest,
};
