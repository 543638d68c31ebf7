import type { MinesRecord } from '../../../shared/mines/record';
import type { MinesHost } from '../host';

/** Opens the review of a game: at its summary, or at the position before the event with this index. */
export async function openReview(host: MinesHost, record: MinesRecord, event?: number): Promise<void> {
  const { ReviewScreen } = await import('./review-screen');
  host.shell.bringToFront(new ReviewScreen(host, record, event));
}
