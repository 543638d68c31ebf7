import { isAssisted, replay } from './game';
import { outcomeAt, scoreAt, type Outcome } from './outcome';
import type { Result } from '../record';
import type { BubblesRecord, BubblesScore, BubblesSummary } from './schemas';
import { restoreDeal } from './stored';

export type BubblesWin = Omit<BubblesScore, 'name' | 'date'> & { readonly id: string };

export function resultOf(outcome: Outcome | undefined): Result {
  if (!outcome) return 'unfinished';
  return outcome.result === 'won' ? 'won' : 'lost';
}

export function summarizeBubbles({ id, started, clock, deal, events }: BubblesRecord): BubblesSummary {
  const game = replay(restoreDeal(deal), events);
  const outcome = outcomeAt(game, clock);
  return {
    game: 'bubbles',
    id,
    started,
    outcome: resultOf(outcome),
    milliseconds: Math.floor(outcome?.at ?? clock),
    assisted: isAssisted(game),
    level: deal.level.name,
    seed: deal.seed,
    points: scoreAt(game, clock),
  };
}

/** Undefined unless the game was won. */
export function winOf(record: BubblesRecord): BubblesWin | undefined {
  const { game, id, outcome, milliseconds, assisted, points } = summarizeBubbles(record);
  return outcome === 'won' ? { game, id, milliseconds, assisted, points, ...record.deal } : undefined;
}
