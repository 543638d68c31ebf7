import type { OpenedBoard, OpenedPosition } from '../../../shared/mines/formats/mine-file';
import { readPasted } from '../../../shared/mines/formats/read-pasted';
import type { SharedBoard } from '../../../shared/mines/formats/shared-board';
import { tellImpossibility } from '../../../shared/mines/words/english/impossible';
import { consult } from '../coach/coach-client';
import type { MinesHost } from '../host';
import { showRefusal } from './messages';

const NO_BOARD = 'It holds no board. Paste a line from Copy Board, or a .mine position.';

/** Opens a copied board, or a position. */
export async function openText(host: MinesHost, text: string): Promise<void> {
  const pasted = readPasted(text) ?? { type: 'refused', reason: NO_BOARD };
  if (pasted.type === 'refused') return showRefusal(host.shell, 'Pasted text', pasted.reason);
  return pasted.type === 'shared' ? playShared(host, pasted.shared) : openBoardOrPosition(host, pasted);
}

export async function playShared(host: MinesHost, shared: SharedBoard): Promise<void> {
  // The search for a no-guess board can take a while, which the usual way to a numbered board shows.
  if (shared.type === 'number' && shared.opening === undefined)
    host.openBoard(shared.board.number, shared.board);
  else host.play(await consult('dealShared', shared));
}

export async function openBoardOrPosition(
  host: MinesHost,
  opened: OpenedBoard | OpenedPosition,
): Promise<void> {
  if (opened.type === 'board') return host.play(opened.setup);
  const impossibility = await consult('findImpossibility', opened.position);
  if (impossibility)
    return showRefusal(host.shell, opened.name, tellImpossibility(opened.position, impossibility));
  const { AnalysisScreen } = await import('./analysis-screen');
  host.shell.bringToFront(new AnalysisScreen(host, opened));
}
