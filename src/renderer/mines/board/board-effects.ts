import { placeOf, type Size } from '../../../shared/mines/grid';
import { clamp } from '../../../shared/numbers';
import { afterPaint } from '../../shell/timing';
import type { BoardCanvas } from './board-canvas';

/** Fewer cells than this just open, and so do more: a huge flood should be seen at once. */
const SMALLEST_RIPPLE = 4;
const LARGEST_RIPPLE = 1500;
const MILLISECONDS_PER_CELL = 18;
const LONGEST_SPREAD_MILLISECONDS = 160;
const SHRINK_MILLISECONDS = 110;
const SPARKLES = 22;

/** The motion that sets moves off. None of it touches the cells that take the clicks. */
export class BoardEffects {
  /** For each effect under way, what cuts it short. */
  readonly #running = new Set<() => void>();

  stop(): void {
    for (const stop of this.#running) stop();
    this.#running.clear();
  }

  /** Shrinks the tiles of a flood away, from `origin` outwards. The cells beneath are open, and can be played, already. */
  ripple(canvas: BoardCanvas, size: Size, origin: number, opened: readonly number[]): void {
    if (opened.length < SMALLEST_RIPPLE || opened.length > LARGEST_RIPPLE) return;
    const from = placeOf(size, origin);
    const waves = opened.map((cell) => {
      const { row, column } = placeOf(size, cell);
      return { cell, distance: Math.hypot(row - from.row, column - from.column) };
    });
    const reach = Math.max(...waves.map(({ distance }) => distance));
    const pace = Math.min(MILLISECONDS_PER_CELL, LONGEST_SPREAD_MILLISECONDS / reach);
    // The nearest tiles have a head start, so that the click shows in the very first frame.
    const start = performance.now() - SHRINK_MILLISECONDS / 2;

    const drawAt = (elapsed: number): void => {
      for (const { cell, distance } of waves) {
        const share = clamp(1 - (elapsed - distance * pace) / SHRINK_MILLISECONDS, 0, 1);
        if (canvas.setLid(cell, share)) canvas.repaint(cell);
      }
    };
    const finish = (): void => drawAt(Infinity);
    const drawFrame = (): void => {
      if (!this.#running.has(finish)) return;
      const elapsed = performance.now() - start;
      drawAt(elapsed);
      if (elapsed <= reach * pace + SHRINK_MILLISECONDS) requestAnimationFrame(drawFrame);
      else this.#running.delete(finish);
    };
    for (const cell of opened) canvas.setLid(cell, 1);
    this.#running.add(finish);
    requestAnimationFrame(drawFrame);
  }

  shake(picture: HTMLElement): void {
    const jolts = ['0', '-5px 2px', '5px -2px', '-3px -1px', '2px 1px', '0'];
    const animation = picture.animate({ translate: jolts }, 300);
    this.#running.add(() => animation.cancel());
  }

  async sparkle(layer: HTMLElement): Promise<void> {
    const clear = (): void => layer.replaceChildren();
    this.#running.add(clear);
    await afterPaint();
    if (!this.#running.has(clear)) return;
    for (let index = 0; index < SPARKLES; index++) {
      const star = layer.appendChild(document.createElement('div'));
      star.style.left = `${5 + Math.random() * 85}%`;
      star.style.top = `${5 + Math.random() * 85}%`;
      const twinkle = { scale: [0, 0.6 + Math.random(), 0], rotate: ['0deg', '120deg'] };
      star.animate(twinkle, { duration: 600, delay: index * 30, easing: 'ease-out' }).onfinish = () =>
        star.remove();
    }
  }
}
