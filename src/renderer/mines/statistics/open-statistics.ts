import type { MinesHost } from '../host';
import { LivePage } from './live-page';
import type { StatisticsScreen } from './statistics-screen';

/** Both last until the window closes, so that the way back from a review finds the page as it was. */
const live = new LivePage();
let screen: StatisticsScreen | undefined;

export async function openStatistics(host: MinesHost): Promise<void> {
  const [{ StatisticsScreen }] = await Promise.all([import('./statistics-screen'), live.load()]);
  host.shell.bringToFront((screen ??= new StatisticsScreen(host, live)));
}
