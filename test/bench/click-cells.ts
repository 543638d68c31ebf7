import type { KaboomApp } from '../support/kaboom-app';

/**
 * Clicks each cell at the start of a frame. `work` is the script, style and layout of press and release
 * together, and `frame` adds the painting of that frame on the page's thread.
 */
export function clickCells(app: KaboomApp, cells: number[]): Promise<{ work: number; frame: number }[]> {
  return app.page.getByRole('grid').evaluate(async (grid, cells) => {
    const all = grid.querySelectorAll('[role="gridcell"]');
    const board = grid.getRootNode().host;
    const nextFrame = () => new Promise(requestAnimationFrame);
    const samples = [];
    for (const cell of cells.map((index) => all[index])) {
      await nextFrame();
      await nextFrame();

      const start = performance.now();
      for (const type of ['mousedown', 'mouseup']) {
        cell.dispatchEvent(new MouseEvent(type, { bubbles: true, composed: true }));
        await board.getRootNode().host.updateComplete;
        await board.updateComplete;
        grid.getBoundingClientRect();
      }
      const work = performance.now() - start;
      await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
      if (cell.ariaLabel.includes('hidden')) throw new Error(`The click missed ${cell.ariaLabel}.`);
      samples.push({ work, frame: performance.now() - start });
    }
    return samples;
  }, cells);
}
