import type { MinesHost } from '../host';
import { LivePage } from './live-page';
import type { StatisticsScreen } from './statistics-screen';

/** Both last until the window closes, so that the way back from a review finds the page as it was. */
const live = new LivePage();
let screen: StatisticsScreen | undefined;
let gameInPlay: string | undefined;

export async function openStatistics(host: MinesHost): Promise<void> {
  // After another game, its kind of board is the one that the player has come to see.
  if (host.record?.id !== gameInPlay) live.filters = { ...live.filters, kind: undefined };
  gameInPlay = host.record?.id;
  const [{ StatisticsScreen }] = await Promise.all([import('./statistics-screen'), live.load()]);
  host.shell.bringToFront((screen ??= new StatisticsScreen(host, live)));
}
